#pragma once

#include "tests/endurance/Subject.h"
#include "tests/support/RandomParts.h"

namespace qd::test {

/// One request that changes something, for any number of subjects.
struct Change {
    static Change ofTool(const char* tool, const Json& arguments = Json::object());

    QString kind;
    /// Returns as soon as it is sent.
    std::function<std::unique_ptr<HttpClient>(const Subject&)> begin;
};

/// Changes that need nobody's approval. Some are refused, as when their page is gone.
class RandomChanges {
public:
    explicit RandomChanges(quint32 seed) : m_random(seed) {}

    /// Its file, if it has one, lasts until the next.
    Change next(const Json& state);
    Change importOfDeck();

private:
    Change edit(const Json& state);
    Change batch();
    Change variable();
    Change importOfPage();
    Change importOf(const char* kind, Json file);
    Change pluginChange(const Json& state);
    Change installOf(const char* kind, const QByteArray& id);

    QString text();
    Json key(const QString& page, int cell);
    Json pageWithPictures(const QString& id, Json& pictures);
    Json automations();

    RandomParts m_random;
    int m_serial = 0;
    QTemporaryDir m_files;
};

} // namespace qd::test
