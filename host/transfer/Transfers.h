#pragma once

#include "host/advice/Problems.h"
#include "host/base/Background.h"
#include "host/transfer/DeckFile.h"

namespace qd {

struct ExportRequest {
    QString path;
    DeckFile::Scope scope = DeckFile::Scope::Deck;
    QString id;
};

struct ImportRequest {
    QString path;
    QString neighbourPageId;
    bool isAllowedHeadless = false;
};

struct Imported {
    Text summary;
    QStringList pageIds;
    /// Of what came in: a missing plugin, page, program or picture, and the like.
    QList<Problem> problems;
};

/// Export and import, for the window and the command line alike. Files are read and written off the host's
/// thread.
class Transfers {
public:
    Transfers(DeckEditor& editor, const Engine& engine) : m_editor(editor), m_engine(engine) {}

    /// `done` gets what was left out, in words.
    void exportTo(const ExportRequest& request, const Callback<QList<Text>>& done);
    /// A refusal changes nothing.
    WriteId importFrom(const ImportRequest& request, const Callback<Imported>& done);
    /// Ends an import that is still being read, or waits for approval.
    void withdraw(WriteId id);

private:
    void dropUnused(const QStringList& pictures) const;
    void write(WriteId id, const ImportRequest& request, const DeckFile& file,
               const Callback<Imported>& done);

    DeckEditor& m_editor;
    const Engine& m_engine;
    QSet<WriteId> m_underWay;
    ProblemSearch m_problems{m_engine};
    Background m_thread{"files"};
};

} // namespace qd
