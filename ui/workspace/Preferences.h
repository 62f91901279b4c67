#pragma once

#include "ui/theme/Theme.h"

#include <QSettings>

namespace qd {

template <typename T>
struct Preference {
    const char* key;
    T usual;
};

namespace preference {

constexpr Preference<int> scheme{"scheme", static_cast<int>(theme::Scheme::System)};
inline const Preference<QString> language{"language", {}}; ///< Blank for the system's.
constexpr Preference<bool> closesToTray{"closesToTray", true};
constexpr Preference<bool> startsHidden{"startsHidden", false};
constexpr Preference<bool> knowsTray{"knowsTray", false};
constexpr Preference<bool> hasEdited{"hasEdited", false};
constexpr Preference<bool> floatsOnTop{"floatsOnTop", true};
constexpr Preference<bool> isFloating{"isFloating", false};
constexpr Preference<bool> isEditing{"isEditing", false};
inline const Preference<QString> pageId{"pageId", {}};

inline const Preference<QByteArray> windowGeometry{"layout/window", {}};
inline const Preference<QByteArray> floatingGeometry{"layout/floating", {}};
inline const Preference<QByteArray> inspectorSplit{"layout/inspector", {}};
inline const Preference<QByteArray> librarySplit{"layout/library", {}};

} // namespace preference

/// How the window looks and behaves. They have a file of their own, since they are needed before the host is
/// open.
class Preferences {
public:
    explicit Preferences(const QString& dataFolder) : m_file(dataFolder + "/window.ini", QSettings::IniFormat)
    {
    }

    template <typename T>
    T get(const Preference<T>& wanted) const
    {
        return m_file.value(wanted.key, wanted.usual).template value<T>();
    }

    template <typename T>
    void set(const Preference<T>& wanted, const std::type_identity_t<T>& value)
    {
        if (value == wanted.usual) {
            m_file.remove(wanted.key);
        } else if (value != get(wanted)) {
            m_file.setValue(wanted.key, value);
        }
    }

    theme::Scheme scheme() const
    {
        return static_cast<theme::Scheme>(std::clamp(get(preference::scheme), 0, 2));
    }

private:
    QSettings m_file;
};

} // namespace qd
