#pragma once

#include "host/storage/DataFolder.h"
#include "tests/support/HttpClient.h"

#include <QTemporaryDir>

namespace qd::test {

/// A Quarterdeck on a temporary folder, seen from outside: in this process (TestHost) or its own (Program).
class Instance {
public:
    QString dataFolder() const { return m_scratch.filePath("data"); }
    /// For a test's own files.
    QString scratchFile(const QString& name) const { return m_scratch.filePath(name); }

    quint16 publicPort() const { return m_runtime.publicPort; }
    quint16 privatePort() const { return m_runtime.privatePort; }
    const QByteArray& adminToken() const { return m_runtime.adminToken; }

    HttpResponse admin(const QByteArray& method, const QByteArray& path, const Json& body = {}) const;
    HttpRequest pressRequest(const QString& widgetId) const;
    HttpResponse press(const QString& widgetId) const { return fetch(privatePort(), pressRequest(widgetId)); }
    /// Null while it is unset.
    Json variable(const QString& name) const;
    HttpResponse setVariable(const QString& name, const Json& value) const;
    /// Newest first.
    Json runs() const { return admin("GET", "/api/runs").json()["runs"]; }
    void setDeveloperMode(bool isOn) const;

    struct Token {
        QByteArray id;
        QByteArray plaintext;
    };
    Token newAgentToken(const QString& name = "Test agent") const;
    Token newDeveloperToken(std::optional<int> lifetimeDays = {}) const;

    /// In place of the first-run deck: one idle key, `welcome`, over the first two cells.
    void storePlainDeck() const;
    /// Every byte of every file in the data folder.
    QByteArray storedBytes() const;

protected:
    bool readRuntime();

private:
    QTemporaryDir m_scratch;
    RuntimeInfo m_runtime;
};

QByteArray contentsOf(const QString& path);
/// Returns the path.
QString writeFile(const QString& path, const QByteArray& contents);

} // namespace qd::test
