#pragma once

#include "host/secrets/SecretSlot.h"
#include "host/web/WebClient.h"

namespace qd {

/// A JSON document on the web, and the values that keys can read from it. Only the user defines one.
struct Source {
    static constexpr std::chrono::seconds shortestInterval = 1s;
    static constexpr std::chrono::seconds longestInterval = 24h;
    static constexpr std::size_t maxFields = 64;

    struct Argument {
        QString usual; ///< For a key that gives none.
        bool isSecret = false;
        bool operator==(const Argument&) const = default;
    };

    /// What its variables have besides its fields.
    static QStringList statusFields() { return {"ok", "error", "updated"}; }

    /// Blank while its address is not valid.
    QString origin() const;
    SecretSlot slotOf(const QString& argument) const;
    QStringList secretNames() const;
    /// `given` are a key's arguments.
    Result<WebRequest> requestWith(const TextMap& given, const TextMap& secrets) const;
    /// What keys and agents may know of it. That leaves out its address and its headers.
    SourceSpec spec() const;
    bool operator==(const Source&) const = default;

    QString id;
    QString name;
    QString address;
    QString headers;
    std::chrono::seconds interval = 60s;
    std::map<QString, Argument> arguments; ///< One for each `{name}` in the address and the headers.
    TextMap fields;                        ///< JSON Pointers, by name.
};

/// The one strict reading of a definition. Runs inside `readJson`.
Source readSource(const Field& json);
Json toJson(const Source& source);

} // namespace qd
