#pragma once

#include "tests/support/McpCaller.h"
#include "tests/support/Phone.h"
#include "tests/support/Program.h"
#include "tests/support/RandomParts.h"
#include "tests/support/ScriptedPlugin.h"

#include <QTimer>

namespace qd::test {

/// Plugins, agents and devices that use one Quarterdeck, and come and go. Each checks what it is answered.
class Crowd {
public:
    static constexpr int pluginsOfEachKind = 10;
    static constexpr int agentCount = 5;
    static constexpr int phoneCount = 5;

    /// Starts the program, with its window.
    Crowd(Program& program, quint32 seed);

    /// Writes half as many changes and lines as the history and the plugins' logs keep.
    void fillRecords();
    /// A little of everything. Afterwards all are connected again.
    void act();

    /// How often each thing was done.
    QMap<QString, int> tally;

private:
    void installPlugins();
    void buildDeck();
    void connect(ScriptedPlugin& plugin, bool resumes);
    void pushValues();
    void crashInstalled();
    void restartInstalled(const QString& id, bool isKilled);
    void halfFillLogs(int number);
    void edit();
    void readAndPreview();
    void hangUpInMidRequest();
    void usePhones();
    void press(const QString& widgetId);

    template <typename List>
    auto& anyOf(List& list)
    {
        return list[m_random.below(std::ssize(list))];
    }

    Program& m_program;
    RandomParts m_random;
    std::deque<ScriptedPlugin> m_developed;
    std::deque<McpCaller> m_agents;
    std::deque<Phone> m_phones;
    std::unique_ptr<HttpClient> m_asking;
    QTimer m_pings;
    int m_round = 0;
    int m_crashes = 0;
    int m_serial = 0;
};

} // namespace qd::test
