#pragma once

#include "host/base/Background.h"
#include "host/builtins/core/Keyboard.h"
#include "host/builtins/core/linux/X11Display.h"

namespace qd {

/// Types through XTest, on a thread of its own. A symbol that the layout lacks is bound to a spare key for a
/// while.
class X11Keyboard final : public Keyboard {
public:
    X11Keyboard(QString displayName, const Clock& clock)
        : m_displayName(std::move(displayName))
        , m_clock(clock)
    {
    }
    ~X11Keyboard() override;
    Q_DISABLE_COPY_MOVE(X11Keyboard)

    Text obstacle() const override;
    void prepare(const QList<Stroke>& strokes, Callback<> done) override;
    void send(const QList<Stroke>& strokes, Purpose purpose, Callback<Progress> done) override;
    void rest() override;

    /// Gives the strokes that the present layout has no key for. It types nothing.
    void findMissing(const QList<Stroke>& strokes, Callback<QList<Stroke>> done);

private:
    struct Borrowed {
        xkb_keysym_t keysym;
        Instant lastUse;
    };

    // These, the display and the borrowed keys are for the thread alone.
    Result<X11Display::State> connectAndSync();
    Result<Progress> sendNow(const QList<Stroke>& strokes, Purpose purpose, const X11Display::State& state,
                             Instant now);
    KeyLayout::Keys findKeys(const Stroke& stroke, Purpose purpose, const KeyLayout& layout, Instant now);
    std::optional<xkb_keycode_t> borrowKey(xkb_keysym_t keysym, Instant now);
    void lend(xkb_keycode_t key, xkb_keysym_t keysym, Instant now);
    xkb_keysym_t firstSymbolOn(xkb_keycode_t key) const;
    void returnBorrowed();

    const QString m_displayName;
    const Clock& m_clock;

    std::unique_ptr<X11Display> m_display;
    std::map<xkb_keycode_t, Borrowed> m_borrowed;
    Background m_thread{"keyboard"};
};

} // namespace qd
