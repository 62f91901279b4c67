#include "host/builtins/core/Stroke.h"

#include <QHash>

namespace qd {
namespace {

template <typename Meaning>
QHash<QString, Meaning> byEachName(std::initializer_list<std::pair<const char*, Meaning>> entries)
{
    QHash<QString, Meaning> table;
    for (const auto& [names, meaning] : entries) {
        for (const QString& name : QString(names).split(' '))
            table.insert(name, meaning);
    }
    return table;
}

const QHash<QString, Qt::KeyboardModifier>& modifiersByName()
{
    static const auto table =
        byEachName<Qt::KeyboardModifier>({{"ctrl control", Qt::ControlModifier},
                                          {"shift", Qt::ShiftModifier},
                                          {"alt option", Qt::AltModifier},
                                          {"meta super win cmd command", Qt::MetaModifier}});
    return table;
}

const QHash<QString, decltype(Stroke::key)>& keysByName()
{
    static const auto table = [] {
        auto keys = byEachName<decltype(Stroke::key)>({
            {"enter return", Qt::Key_Return},
            {"esc escape", Qt::Key_Escape},
            {"tab", Qt::Key_Tab},
            {"space spacebar", U' '},
            {"plus", U'+'},
            {"backspace bksp", Qt::Key_Backspace},
            {"delete del", Qt::Key_Delete},
            {"insert ins", Qt::Key_Insert},
            {"home", Qt::Key_Home},
            {"end", Qt::Key_End},
            {"pageup pgup", Qt::Key_PageUp},
            {"pagedown pgdn pagedn", Qt::Key_PageDown},
            {"up arrowup", Qt::Key_Up},
            {"down arrowdown", Qt::Key_Down},
            {"left arrowleft", Qt::Key_Left},
            {"right arrowright", Qt::Key_Right},
            {"playpause mediaplaypause play", Qt::Key_MediaTogglePlayPause},
            {"nexttrack medianext next", Qt::Key_MediaNext},
            {"prevtrack mediaprevious previous prev", Qt::Key_MediaPrevious},
            {"mediastop stop", Qt::Key_MediaStop},
            {"volumeup volup", Qt::Key_VolumeUp},
            {"volumedown voldown", Qt::Key_VolumeDown},
            {"volumemute mute", Qt::Key_VolumeMute},
        });
        for (int number = 1; number <= 24; ++number)
            keys.insert('f' + QString::number(number), static_cast<Qt::Key>(Qt::Key_F1 + number - 1));
        return keys;
    }();
    return table;
}

bool isTypeable(char32_t character)
{
    return QChar::category(character) != QChar::Other_Control && !QChar::isNonCharacter(character);
}

} // namespace

bool Stroke::isForNoWindow() const
{
    const auto* named = std::get_if<Qt::Key>(&key);
    return named && *named >= Qt::Key_F13; // The media keys come after the function keys.
}

Result<Stroke> parseHotkey(const QString& keys)
{
    const auto invalid = [&](const Text& problem) {
        return fail(Fault::Invalid, Text::tr("%1 is not a hotkey. %2").arg(inQuotes(keys), problem));
    };
    QString written = keys.toLower().remove(' ');
    if (written == "+" || written.endsWith("++"))
        written.replace(written.size() - 1, 1, "plus");

    Qt::KeyboardModifiers modifiers;
    std::optional<decltype(Stroke::key)> key;
    for (const QString& name : written.split('+')) {
        if (const Qt::KeyboardModifier modifier = modifiersByName().value(name)) {
            if (modifiers.testFlag(modifier))
                return invalid(Text::tr("It has %1 twice.").arg(inQuotes(name)));
            modifiers |= modifier;
            continue;
        }
        const QList<uint> characters = name.toUcs4();
        const bool isCharacter = characters.size() == 1 && isTypeable(characters.first());
        if (name.isEmpty())
            return invalid(Text::tr("A key's name is missing."));
        if (!isCharacter && !keysByName().contains(name)) {
            QStringList names = keysByName().keys() + modifiersByName().keys();
            names.sort();
            return invalid(withNearest(Text::tr("There is no key %1.").arg(inQuotes(name)), name, names));
        }
        if (key)
            return invalid(Text::tr("It may have only one key besides its modifiers."));
        key = isCharacter ? static_cast<char32_t>(characters.first()) : keysByName()[name];
    }
    if (!key)
        return invalid(Text::tr("It needs a key besides its modifiers."));
    return Stroke{*key, modifiers};
}

QString hotkeyText(QKeyCombination keys)
{
    QStringList parts;
    for (const char* name : {"ctrl", "shift", "alt", "meta"}) {
        if (keys.keyboardModifiers().testFlag(modifiersByName()[name]))
            parts << name;
    }
    // Qt has a second key for each of these.
    static const QHash<Qt::Key, Qt::Key> twins{{Qt::Key_Enter, Qt::Key_Return},
                                               {Qt::Key_Backtab, Qt::Key_Tab},
                                               {Qt::Key_MediaPlay, Qt::Key_MediaTogglePlayPause}};
    const Qt::Key pressed = twins.value(keys.key(), keys.key());
    const auto character = QChar::toLower(static_cast<char32_t>(pressed));
    const bool isCharacter = pressed < Qt::Key_Escape;
    const QStringList names = keysByName().keys(isCharacter ? decltype(Stroke::key)(character) : pressed);
    if (names.isEmpty() && !isCharacter)
        return {};
    // Of several names, the one that the manual lists.
    static const QStringList usual =
        QString("enter esc space backspace delete insert pageup pagedown up down left right playpause "
                "nexttrack prevtrack mediastop volumeup volumedown volumemute")
            .split(' ');
    const auto listed = std::ranges::find_first_of(names, usual);
    parts << (names.isEmpty()         ? QString::fromUcs4(&character, 1)
              : listed == names.end() ? names.first()
                                      : *listed);
    return parts.join('+');
}

Result<QList<Stroke>> strokesFor(const QString& text)
{
    QList<Stroke> strokes;
    for (const char32_t character : QString(text).replace("\r\n", "\n").toUcs4()) {
        if (character == '\n' || character == '\r' || character == '\t') {
            strokes.append(Stroke{character == '\t' ? Qt::Key_Tab : Qt::Key_Return});
        } else if (isTypeable(character)) {
            strokes.append(Stroke{character});
        } else {
            return fail(Fault::Invalid, Text::tr("The character %1 cannot be typed.")
                                            .arg(inQuotes(QString::fromUcs4(&character, 1))));
        }
    }
    return strokes;
}

} // namespace qd
