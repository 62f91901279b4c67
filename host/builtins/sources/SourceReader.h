#pragma once

#include "host/builtins/sources/Source.h"
#include "host/secrets/SecretStore.h"

namespace qd {

/// What a source answered, with its secrets blotted out.
struct SourceReading {
    Arguments fields; ///< Those that the answer has.
    /// For a test: the answer's first plain values, each with its JSON Pointer.
    QList<std::pair<QString, Value>> samples;
};

/// Reads a source once.
class SourceReader {
public:
    static constexpr qsizetype maxValueLength = 4096;

    struct Query {
        Source source;
        TextMap arguments;
        TextMap secrets; ///< In place of the stored ones.
        bool wantsSamples = false;
    };

    SourceReader(WebClient& web, SecretStore& secrets) : m_web(web), m_secrets(secrets) {}

    /// As `WebClient::send`. A secret that cannot be had is `Fault::Damaged`.
    [[nodiscard]] std::shared_ptr<void> read(Query query, Callback<SourceReading> done);

private:
    struct Job;
    using JobPtr = std::shared_ptr<Job>;

    void revealNextSecret(const JobPtr& job);
    void send(const JobPtr& job);

    WebClient& m_web;
    SecretStore& m_secrets;
    Background m_parser{"sources"};
};

} // namespace qd
