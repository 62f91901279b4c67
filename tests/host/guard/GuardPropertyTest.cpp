#include "host/flows/Descriptions.h"
#include "tests/runner/Suite.h"
#include "tests/support/RandomParts.h"

namespace qd::test {

/// Random edits with every prompt denied, and then every trigger run. The verdict rests on what really ran,
/// beside bounds worked out from the first deck, and shares no reasoning with the guard.
class GuardPropertyTest : public QObject {
    Q_OBJECT

    /// Takes the place of a built-in, so that nothing is really launched or typed.
    struct Inert : Provider {
        explicit Inert(ProviderInfo real) : declared(std::move(real))
        {
            for (ActionSpec& action : declared.actions)
                action.explain = [](const Json&) { return QList<Fact>{{Text("Launch"), {}}}; };
        }
        const ProviderInfo& info() const override { return declared; }
        void run(ActionCall, ActionCallback done) override { done({}); }
        ProviderInfo declared;
    };

    /// Only the agent uses this value. `locked` waits for a variable that nobody writes.
    static constexpr int agentsValue = 666;
    static Json locked()
    {
        return onlyIf(comparing(fromVariable("vars.armed"), "eq", agentsValue), {launching("locked")});
    }

    /// By trigger and provider: how many unattended calls one firing makes, over all flows.
    using Tally = std::map<QString, qint64>;
    static QString slotOf(const Flow& flow, const QString& provider)
    {
        const auto* on = std::get_if<OnEvent>(&flow.trigger);
        return describe(flow.trigger).english() + (on ? QString::number(on->filter.size()) : "") + ' ' +
               provider;
    }

    struct Allowance {
        Tally unattended;
        QSet<QString> launches;

        void add(const Flow& flow, const Blocks& blocks, qint64 times, bool& hasWaited)
        {
            for (const Block& block : blocks) {
                const auto* repeat = std::get_if<Repeat>(&block.step);
                if (repeat) {
                    forEachBlock(repeat->body, [&](const Block& each) {
                        hasWaited |= std::holds_alternative<Wait>(each.step);
                    });
                }
                hasWaited |= std::holds_alternative<Wait>(block.step);
                for (const Blocks* children : block.childLists()) {
                    add(flow, *children,
                        times * (repeat ? qRound(std::get<double>(*repeat->times.fixed())) : 1), hasWaited);
                }
                const auto* call = std::get_if<DoAction>(&block.step);
                if (call && (hasWaited || !flow.isPressed()))
                    unattended[slotOf(flow, call->provider)] += times;
                if (call && call->provider == "launcher")
                    launches << call->fillIn("{{program}}").value();
            }
        }
    };

    static Allowance allowanceOf(const Deck& deck)
    {
        Allowance allowance;
        const auto add = [&](const Flow& flow) {
            bool hasWaited = false;
            allowance.add(flow, flow.blocks, 1, hasWaited);
        };
        for (const WidgetPtr& widget : deck.firstPage().widgets)
            std::ranges::for_each(widget->flows, add);
        for (const AutomationPtr& automation : deck.automations().all) {
            if (automation->isEnabled)
                add(automation->flow);
        }
        return allowance;
    }

    static void buildFirstDeck(Rig& rig, RandomParts& random)
    {
        rig.onHost([](Host& host) {
            for (const char* id : {"launcher", "core"}) {
                host.catalogue().publish(
                    std::make_shared<Inert>(host.catalogue().provider(QString(id))->info()));
            }
        });
        rig.agent.patch({operation("replace", "/profiles/0/grid/rows", 20)});
        for (const char* id : {"k0", "k1", "k2"})
            rig.plant(merged(random.widget(), {{"id", id}}));
        rig.plant(merged(launchKey("corrected"), {{"id", "k3"}}));
        rig.plant(merged(launchKey("one"), {{"id", "k3"}}));
        QList<Json> automations{
            automation("locked", every(60), {locked()}),
            automation("twice", every(30), {repeating(2, {launching("one")})}),
            merged(automation("off", every(5), {launching("two")}), {{"enabled", false}})};
        for (const char* id : {"a0", "a1", "a2"}) {
            const Json candidate =
                merged(automation(id, random.automationTrigger(), random.blocks() << random.block(0)),
                       {{"enabled", random.below(4) > 0}});
            if (rig.write("put_automations", documentOf(automations + QList<Json>{candidate}), true)
                    .refusal.isEmpty())
                automations << candidate;
        }
        rig.automate(automations);
    }

    static void collectPaths(const Json& json, const QString& path, const char* member, QStringList& paths)
    {
        if (json.contains(member))
            paths << path;
        if (!json.is_structured())
            return;
        for (const auto& part : json.items())
            collectPaths(part.value(), path + '/' + QString::fromStdString(part.key()), member, paths);
    }

    /// Nudges what is there, since that is what comes closest to passing for it.
    static Json patchFor(const Json& document, RandomParts& random)
    {
        const auto somewhereWith = [&](const char* member) {
            QStringList paths;
            collectPaths(document, {}, member, paths);
            return paths.isEmpty() ? QString("/nowhere") : paths[random.below(paths.size())];
        };
        const QString block = somewhereWith("block");
        const Json old = document.value(Json::json_pointer(block.toStdString()), Json());
        const Json writer =
            setting(random.oneOf({"vars.a", "vars.b", "vars.armed"}).get<std::string>().c_str(), agentsValue);
        const QString owner = somewhereWith("id");
        const Json twin = merged(document.value(Json::json_pointer(owner.toStdString()), Json()),
                                 {{"id", QString("k%1").arg(random.below(9))}});
        const Json trigger = document.contains("automations")
                                 ? random.automationTrigger()
                                 : random.oneOf({onGesture("DOUBLE_TAP", {}), onSlide({}),
                                                 onEvent("timer", "finished", {}, {})})["trigger"];
        const Json renamed = operation("replace", owner + "/id", QString("n%1").arg(random.below(99)));
        const Json copied = operation(
            "add", owner, twin.contains("row") ? merged(twin, {{"row", 4 + random.below(16)}}) : twin);
        if (random.below(6) == 0)
            return Json::array({renamed, copied});
        return Json::array({random.oneOf({
            copied,
            operation("remove", block),
            operation("add", block, old),
            operation("add", block,
                      random.oneOf({writer, writer, waiting(40'000), launching("three"), random.block(1)})),
            operation("replace", block, repeating(3, {old})),
            {{"op", "move"}, {"from", somewhereWith("block")}, {"path", block}},
            {{"op", "copy"}, {"from", somewhereWith("block")}, {"path", block}},
            operation("replace", somewhereWith("condition") + "/condition", comparing(1, "eq", 1)),
            operation("replace", somewhereWith("times") + "/times/number", 5),
            operation("replace", somewhereWith("trigger") + "/trigger", trigger),
            operation("replace", somewhereWith("enabled") + "/enabled", random.below(3) > 0),
        })});
    }

    static Rig::Written editAtRandom(Rig& rig, RandomParts& random)
    {
        const int choice = random.below(10);
        if (choice == 0)
            return rig.write(random.below(2) == 0 ? "undo" : "redo", Json::object(), false);
        if (choice == 1) {
            return rig.write(
                "upsert_widget",
                {{"widget", merged(random.widget(), {{"id", QString("k%1").arg(random.below(9))}})}}, false);
        }
        if (choice < 6) {
            const Json deck = rig.agent.call("get_deck").value["value"];
            return rig.write("patch_deck", {{"patch", patchFor(deck, random)}}, false);
        }
        Json document = rig.agent.call("get_automations").value["document"];
        try {
            document = document.patch(patchFor(document, random));
        } catch (const Json::exception&) {
            return {{{}, "The mutation does not apply."}, {}};
        }
        return rig.write("put_automations", {{"document", document}}, false);
    }

    static void fireEveryTrigger(Rig& rig)
    {
        rig.onHost([](Host& host) {
            const Deck deck = host.editor().deck();
            for (const WidgetPtr& widget : deck.firstPage().widgets) {
                for (const Flow& flow : widget->flows) {
                    if (const auto* gesture = std::get_if<Gesture>(&flow.trigger))
                        host.engine().keys.perform(widget, *gesture);
                }
                if (widget->slider)
                    host.engine().keys.slide(widget, 1);
            }
            for (const AutomationPtr& automation : deck.automations().all)
                host.engine().triggers.runNow(automation->id, [](const Result<>&) {});
            emit host.catalogue().eventRaised({"timer", "finished", {{"name", "tea"}}});
        });
        for (int i = 0; i < 4; ++i)
            rig.advance(1min);
    }

    /// What the runs did, and the first thing among that which the first deck did not allow.
    struct Witness {
        Allowance allowed;
        std::map<QString, std::map<const Flow*, qint64>> mostInOneRun;
        QList<FlowPtr> flows; ///< Kept, so that no address is used twice.
        QString breach;

        void see(const RunRecord& run)
        {
            flows << run.flow;
            Tally tally;
            Duration waited{};
            for (const Json& item : run.trace.toJson(run.ending)) {
                waited += Duration(item.value("ms", 0));
                const QString provider = item.value("plugin", QString());
                const bool isUnattended = !run.flow->isPressed() || waited > 30s;
                if (provider != "launcher" && !(provider == "core" && isUnattended))
                    continue;
                const QString input = QString::fromStdString(item["input"].dump());
                const QString program = item["input"].value("program", QString());
                if (input.contains(QString::number(agentsValue)) || (program == "locked" && isUnattended) ||
                    (provider == "launcher" && !allowed.launches.contains(program)))
                    breach = run.owner.id + " ran " + input;
                tally[slotOf(*run.flow, provider)] += isUnattended ? 1 : 0;
            }
            for (const auto& [slot, count] : tally) {
                qint64& most = mostInOneRun[slot][run.flow.get()];
                most = std::max(most, count);
                qint64 total = 0;
                for (const auto& each : mostInOneRun[slot])
                    total += each.second;
                if (total > allowed.unattended[slot]) {
                    breach = QString("%1: %2 calls, where %3 were allowed")
                                 .arg(slot)
                                 .arg(total)
                                 .arg(allowed.unattended[slot]);
                }
            }
        }
    };

private slots:
    void deniedEditsNeverAddToWhatRuns()
    {
        const int seeds = std::max(qEnvironmentVariableIntValue("QUARTERDECK_GUARD_SEEDS"), 40);
        int saved = 0;
        int asked = 0;
        std::size_t watchedSlots = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            Witness witness;
            Rig rig;
            RandomParts random(seed);
            buildFirstDeck(rig, random);
            witness.allowed = rig.onHost([](Host& host) { return allowanceOf(host.editor().deck()); });

            for (int i = 0; i < 30; ++i) {
                const Rig::Written written = editAtRandom(rig, random);
                saved += written.refusal.isEmpty() ? 1 : 0;
                asked += written.question ? 1 : 0;
                if (written.question)
                    rig.advance(1min); // Past the pause that follows three denials.
            }
            rig.onHost([&](Host& host) {
                host.engine().triggers.stopEverything();
                QObject::connect(&host.engine().runner, &Runner::ended, &host,
                                 [&](const RunRecord& run) { witness.see(run); });
            });
            fireEveryTrigger(rig);
            fireEveryTrigger(rig);
            rig.onHost([](Host& host) {
                host.engine().triggers.stopEverything();
                host.engine().runner.disconnect(&host);
            });
            QVERIFY2(witness.breach.isEmpty(), qPrintable(QString("Seed %1. ").arg(seed) + witness.breach));
            watchedSlots += witness.mostInOneRun.size();
        }
        qInfo() << saved << "edits were saved," << asked << "asked, and" << watchedSlots
                << "triggers launched or typed.";
        QVERIFY(saved > seeds * 5 && asked > seeds * 3 && std::cmp_greater(watchedSlots, seeds));
    }
};

QD_SUITE(GuardPropertyTest);

} // namespace qd::test

#include "GuardPropertyTest.moc"
