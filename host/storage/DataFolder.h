#pragma once

#include "host/base/Result.h"

#include <QDir>
#include <QLockFile>

#include <memory>

namespace qd {

/// How to reach a running instance: the contents of runtime.json.
struct RuntimeInfo {
    qint64 pid = 0;
    quint16 publicPort = 0;
    quint16 privatePort = 0;
    QByteArray adminToken;
};

// Both make the file's folder if it is missing.
/// Replaces a file whole, on disk before it returns, and readable by its owner alone.
Result<> writePrivateFile(const QString& path, const QByteArray& contents);
/// Replaces whatever is at `to` in one step.
Result<> moveFile(const QString& from, const QString& to);

/// The folder that holds everything a user has stored, owned by one instance at a time.
class DataFolder {
public:
    /// Fails with Fault::Conflict while another instance owns the folder.
    static Result<std::unique_ptr<DataFolder>> claim(const QString& path);
    static Result<RuntimeInfo> findRunningInstance(const QString& path);
    /// Without opening runtime.json, which on Windows would keep the instance from deleting it.
    static bool isPublished(const QString& path);
    static Error notRunning(const QString& path);

    ~DataFolder();
    Q_DISABLE_COPY_MOVE(DataFolder)

    QString path() const { return m_folder.absolutePath(); }
    QString databasePath() const { return m_folder.absoluteFilePath("quarterdeck.sqlite"); }
    QString masterKeyPath() const { return m_folder.absoluteFilePath("master.key"); }
    QString certificatePath() const { return m_folder.absoluteFilePath("devices.pem"); }
    static QString picturesPathIn(const QString& folder) { return QDir(folder).absoluteFilePath("pictures"); }
    QDir backups() const { return m_folder.absoluteFilePath("backups"); }
    bool wasLeftByCrash() const { return m_wasLeftByCrash; }

    Result<> publish(const RuntimeInfo& runtime) const;

private:
    explicit DataFolder(const QDir& folder);

    QDir m_folder;
    QLockFile m_lock;
    bool m_wasLeftByCrash = false;
};

} // namespace qd
