#include "host/builtins/core/linux/X11Keyboard.h"

namespace qd {
namespace {

/// A program looks a key up only when it gets round to the event, so a binding must outlast that, also on
/// a busy computer.
constexpr Duration shortestLoan = 1s;

} // namespace

X11Keyboard::~X11Keyboard()
{
    rest();
}

Text X11Keyboard::obstacle() const
{
    if (!m_displayName.isEmpty())
        return {};
    return Text::tr("There is no display to type into. Start Quarterdeck from your desktop session.");
}

Result<X11Display::State> X11Keyboard::connectAndSync()
{
    if (m_display) {
        if (auto state = m_display->sync())
            return state;
    }
    m_borrowed.clear();
    return X11Display::open(m_displayName).and_then([this](std::unique_ptr<X11Display> opened) {
        m_display = std::move(opened);
        return m_display->sync();
    });
}

void X11Keyboard::prepare(const QList<Stroke>&, Callback<> done)
{
    done({});
}

void X11Keyboard::send(const QList<Stroke>& strokes, Purpose purpose, Callback<Progress> done)
{
    const auto job = [this, strokes, purpose, now = m_clock.now()] {
        return connectAndSync().and_then(
            [&](const X11Display::State& state) { return sendNow(strokes, purpose, state, now); });
    };
    m_thread.run<Progress>(job, std::move(done));
}

void X11Keyboard::rest()
{
    if (m_thread.hasStarted())
        m_thread.thread().post([this] { returnBorrowed(); });
}

void X11Keyboard::findMissing(const QList<Stroke>& strokes, Callback<QList<Stroke>> done)
{
    const auto lookUp = [this, strokes](const X11Display::State& state) {
        const KeyLayout layout(m_display->keymap(), state.layout, state.locked);
        QList<Stroke> missing = strokes;
        missing.removeIf([&](const Stroke& stroke) { return !layout.keysFor(keysymOf(stroke)).isEmpty(); });
        return missing;
    };
    m_thread.run<QList<Stroke>>([this, lookUp] { return connectAndSync().map(lookUp); }, std::move(done));
}

Result<Keyboard::Progress> X11Keyboard::sendNow(const QList<Stroke>& strokes, Purpose purpose,
                                                const X11Display::State& state, Instant now)
{
    const bool isText = purpose == Purpose::Text;
    if (isText && state.isModifierHeld) {
        return Progress{
            0, Text::tr("A modifier such as Ctrl or Shift is held down, and would change the text.")};
    }
    // A new layout wipes what we bound.
    std::erase_if(m_borrowed,
                  [this](const auto& loan) { return firstSymbolOn(loan.first) != loan.second.keysym; });

    const KeyLayout layout(m_display->keymap(), state.layout, state.locked);
    QList<KeyLayout::Keys> chords;
    for (const Stroke& stroke : strokes) {
        const KeyLayout::Keys keys = findKeys(stroke, purpose, layout, now);
        if (keys.isEmpty())
            break;
        chords << keys;
    }

    const bool liftsCapsLock = isText && state.isCapsLocked;
    if (liftsCapsLock)
        m_display->setCapsLock(false);
    for (const KeyLayout::Keys& keys : std::as_const(chords)) {
        for (const xkb_keycode_t key : keys)
            m_display->sendKey(key, true);
        if (!isText && m_display->sync())
            QThread::msleep(hotkeyHold.count());
        std::for_each(keys.rbegin(), keys.rend(),
                      [this](xkb_keycode_t key) { m_display->sendKey(key, false); });
    }
    if (liftsCapsLock)
        m_display->setCapsLock(true);
    return m_display->sync().map([&](const X11Display::State&) {
        if (!chords.isEmpty())
            return Progress{chords.size(), {}};
        return Progress{0, Text::tr("The keyboard layout has no key for %1, and none to spare.")
                               .arg(inQuotes(nameOf(strokes.first())))};
    });
}

KeyLayout::Keys X11Keyboard::findKeys(const Stroke& stroke, Purpose purpose, const KeyLayout& layout,
                                      Instant now)
{
    const xkb_keysym_t keysym = keysymOf(stroke);
    KeyLayout::Keys keys = layout.keysFor(keysym);
    // Shortcuts are bound to keys, so a hotkey presses the one that a person would: C with a Russian layout
    // on, the unshifted 1 with a French one, and always the same key for F13.
    if (purpose == Purpose::Hotkey && (stroke.modifiers || std::holds_alternative<Qt::Key>(stroke.key))) {
        for (xkb_layout_index_t other = 0;
             keys.isEmpty() && other < xkb_keymap_num_layouts(m_display->keymap()); ++other)
            keys = KeyLayout(m_display->keymap(), other, 0).keysFor(keysym);
        if (keys.isEmpty() || m_borrowed.contains(keys.last())) {
            if (const KeyLayout::Keys physical = physicalKeyFor(m_display->keymap(), keysym);
                !physical.isEmpty())
                keys = physical;
            // The usual keymap leaves F19 and F24 blank, and programs ignore a blank key.
            if (!keys.isEmpty() && firstSymbolOn(keys.last()) == XKB_KEY_NoSymbol)
                lend(keys.last(), keysym, now);
        } else if (keysym >= XKB_KEY_0 && keysym <= XKB_KEY_9) {
            keys = {keys.last()};
        }
    }

    if (keys.isEmpty() || m_borrowed.contains(keys.last())) {
        const std::optional<xkb_keycode_t> borrowed = borrowKey(keysym, now);
        if (!borrowed)
            return {};
        keys = {*borrowed};
    }
    KeyLayout::Keys held;
    for (const xkb_keysym_t modifier : keysymsOf(stroke.modifiers)) {
        const KeyLayout::Keys modifierKeys = layout.keysFor(modifier);
        if (modifierKeys.isEmpty())
            return {};
        if (!keys.contains(modifierKeys.last()))
            held << modifierKeys.last();
    }
    return held + keys;
}

std::optional<xkb_keycode_t> X11Keyboard::borrowKey(xkb_keysym_t keysym, Instant now)
{
    std::optional<xkb_keycode_t> best;
    Instant bestLastUse = now - shortestLoan;
    xkb_keymap* keymap = m_display->keymap();
    for (xkb_keycode_t key = xkb_keymap_max_keycode(keymap); key > xkb_keymap_min_keycode(keymap); --key) {
        const auto loan = m_borrowed.find(key);
        if (loan != m_borrowed.end() && loan->second.keysym == keysym) {
            loan->second.lastUse = now;
            return key;
        }
        const bool isFunctionKey = QByteArrayView(xkb_keymap_key_get_name(keymap, key)).startsWith("FK");
        const bool isSpare =
            loan != m_borrowed.end() || (xkb_keymap_num_layouts_for_key(keymap, key) == 0 && !isFunctionKey);
        const Instant lastUse = loan != m_borrowed.end() ? loan->second.lastUse : Instant::min();
        if (isSpare && lastUse < bestLastUse) {
            best = key;
            bestLastUse = lastUse;
        }
    }
    if (best)
        lend(*best, keysym, now);
    return best;
}

void X11Keyboard::lend(xkb_keycode_t key, xkb_keysym_t keysym, Instant now)
{
    m_display->bind(key, keysym);
    m_borrowed.insert_or_assign(key, Borrowed{keysym, now});
}

xkb_keysym_t X11Keyboard::firstSymbolOn(xkb_keycode_t key) const
{
    const xkb_keysym_t* keysyms = nullptr;
    return xkb_keymap_key_get_syms_by_level(m_display->keymap(), key, 0, 0, &keysyms) > 0 ? *keysyms
                                                                                          : XKB_KEY_NoSymbol;
}

void X11Keyboard::returnBorrowed()
{
    if (m_borrowed.empty() || !m_display->sync())
        return;
    for (const auto& [key, loan] : std::exchange(m_borrowed, {})) {
        if (firstSymbolOn(key) == loan.keysym)
            m_display->bind(key, XKB_KEY_NoSymbol);
    }
    static_cast<void>(m_display->sync());
}

} // namespace qd
