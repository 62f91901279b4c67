#pragma once

#include "tests/support/McpCaller.h"
#include "tests/support/Program.h"

namespace qd::test {

/// A running Quarterdeck with an agent, and all that can be seen of what it has saved.
class Subject : public Program {
public:
    Subject();

    /// Equal in any two that were given the same changes.
    Json state() const;
    /// The part of that which settles only some time after a start.
    Json plugins() const;
    /// Gives each installed plugin a file in its data folder, which only a removal may take.
    void givePluginsData() const;
    std::unique_ptr<HttpClient> beginAdmin(const QByteArray& method, const QByteArray& path,
                                           const Json& body) const;

    const McpCaller agent;

private:
    Token startForToken();
};

} // namespace qd::test
