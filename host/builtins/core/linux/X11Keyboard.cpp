#include "host/builtins/core/linux/X11Keyboard.h"

namespace qd {
namespace {

/// A program looks a key up only when it gets round to the event, so a binding must outlast that.
constexpr Duration shortestLoan = 250ms;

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

template <typename T>
void X11Keyboard::runOnThread(std::function<Result<T>(const X11Display::State&)> job, Callback<T> done)
{
    if (!m_thread)
        m_thread.emplace("keyboard");
    m_thread->post([this, job = std::move(job), done = std::move(done)]() mutable {
        Result<T> outcome = connectAndSync().and_then(job);
        QMetaObject::invokeMethod(&m_callerContext,
                                  [done = std::move(done), outcome = std::move(outcome)] { done(outcome); });
    });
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
    runOnThread<Progress>(
        [this, strokes, purpose, now = m_clock.now()](const X11Display::State& state) {
            return sendNow(strokes, purpose, state, now);
        },
        std::move(done));
}

void X11Keyboard::rest()
{
    if (m_thread)
        m_thread->post([this] { returnBorrowed(); });
}

void X11Keyboard::findMissing(const QList<Stroke>& strokes, Callback<QList<Stroke>> done)
{
    const auto job = [this, strokes](const X11Display::State& state) {
        const KeyLayout layout(m_display->keymap(), state.layout, state.locked);
        QList<Stroke> missing = strokes;
        missing.removeIf([&](const Stroke& stroke) { return !layout.keysFor(keysymOf(stroke)).isEmpty(); });
        return Result<QList<Stroke>>(missing);
    };
    runOnThread<QList<Stroke>>(job, std::move(done));
}

Result<Keyboard::Progress> X11Keyboard::sendNow(const QList<Stroke>& strokes, Purpose purpose,
                                                const X11Display::State& state, Instant now)
{
    const bool isText = purpose == Purpose::Text;
    if (isText && state.isModifierHeld)
        return Progress{
            0, Text::tr("A modifier such as Ctrl or Shift is held down, and would change the text.")};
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
    // With a Russian layout on, ctrl+c still means the key that has C in the user's Latin one.
    const xkb_layout_index_t layouts =
        purpose == Purpose::Hotkey && stroke.modifiers ? xkb_keymap_num_layouts(m_display->keymap()) : 0;
    for (xkb_layout_index_t other = 0; keys.isEmpty() && other < layouts; ++other)
        keys = KeyLayout(m_display->keymap(), other, 0).keysFor(keysym);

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
        const bool isSpare = loan != m_borrowed.end() || xkb_keymap_num_layouts_for_key(keymap, key) == 0;
        const Instant lastUse = loan != m_borrowed.end() ? loan->second.lastUse : Instant::min();
        if (isSpare && lastUse < bestLastUse) {
            best = key;
            bestLastUse = lastUse;
        }
    }
    if (best) {
        m_display->bind(*best, keysym);
        m_borrowed.insert_or_assign(*best, Borrowed{keysym, now});
    }
    return best;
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
