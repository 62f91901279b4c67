#include "host/agents/Advice.h"

#include "host/render/IconFont.h"
#include "host/runtime/Appearance.h"

namespace qd {
namespace {

constexpr qsizetype maxRemarks = 4;

class Adviser {
public:
    Adviser(const Catalogue& catalogue, QString widgetId)
        : m_catalogue(catalogue)
        , m_widgetId(std::move(widgetId))
    {
    }

    QString advice() const { return m_remarks.join(' '); }

    void remark(const Text& text)
    {
        if (!isFull() && !m_remarks.contains(text.english()))
            m_remarks << text.english();
    }

    void checkIcon(const QString& icon)
    {
        if (!icon.isEmpty() && !isFull() && iconGlyph(icon).isEmpty())
            remark(Text::tr("There is no icon %1, so none is drawn. Try one of: %2.")
                       .arg(inQuotes(icon), iconsLike(icon).join(", ")));
    }

    void checkNames(const QStringList& names)
    {
        for (const QString& name : names) {
            if (!isFull() && !name.startsWith(inputPrefix) && !name.startsWith("vars."))
                checkName(name);
        }
    }

    void checkFlow(const Flow& flow)
    {
        if (const auto* watched = std::get_if<OnVariables>(&flow.trigger))
            checkNames(watched->names);
        checkNames(namesReadBy(flow.blocks));
        forEachBlock(flow.blocks, [this](const Block& block) {
            if (const auto* set = std::get_if<SetVariable>(&block.step))
                checkBraces(set->value);
            if (const auto* call = std::get_if<DoAction>(&block.step)) {
                for (const auto& argument : call->arguments)
                    checkBraces(argument.second);
                checkCall(*call);
            }
        });
    }

private:
    bool isFull() const { return m_remarks.size() == maxRemarks; }

    void checkName(const QString& name)
    {
        const Provider* provider = m_catalogue.provider(name.section('.', 0, 0));
        QStringList declared;
        for (const VariableSpec& spec : provider ? provider->info().variables : QList<VariableSpec>())
            declared << (spec.name.contains('<') ? spec.name.section('<', 0, 0) + name.section('.', 1, 1) +
                                                       spec.name.section('>', 1)
                                                 : spec.name);
        if (declared.contains(name))
            return;
        const Text problem =
            Text::tr("Nothing provides the variable %1, so it is unset.").arg(inQuotes(name));
        remark(name.contains('.') ? withNearest(problem, name, declared)
                                  : Text::tr("%1 Your own start with \"vars.\".").arg(problem));
    }

    void checkCall(const DoAction& call)
    {
        const ActionSpec* action = m_catalogue.action(call.provider, call.action);
        const auto given = action && !isFull() ? call.fixedArguments() : std::nullopt;
        const Result<Json> bound = given ? bindArguments(*action, *given) : Json();
        if (!given || !bound)
            return;
        if (const Result<> foreseen =
                m_catalogue.provider(call.provider)->foresee({call.action, *bound, m_widgetId});
            !foreseen)
            remark(foreseen.error().message);
    }

    void checkBraces(const Operand& operand)
    {
        const QString text = operand.fixed() ? exactText(*operand.fixed()) : QString();
        if (text.contains(u"{{"))
            remark(Text::tr("%1 is no template, so it stays as it is. %2")
                       .arg(inQuotes(text), Template::parse(text).error().message));
    }

    const Catalogue& m_catalogue;
    QString m_widgetId;
    QStringList m_remarks;
};

} // namespace

QString adviceOn(const Widget& widget, const Catalogue& catalogue)
{
    Adviser adviser(catalogue, widget.id);
    adviser.checkIcon(widget.look.icon);
    for (const States::Named& state :
         widget.states ? std::span(widget.states->looks) : std::span<const States::Named>())
        adviser.checkIcon(state.look.icon);
    adviser.checkNames(namesShownBy(widget));
    for (const Flow& flow : widget.flows)
        adviser.checkFlow(flow);
    const auto has = [&](Gesture gesture) { return widget.flowFor(gesture) != nullptr; };
    if (widget.isHeld() &&
        std::ranges::any_of(std::array{Gesture::ShortPress, Gesture::LongPress, Gesture::DoubleTap}, has))
        adviser.remark(
            Text::tr("A key with a hold flow reports only holds, so no touch runs its other gestures."));
    return adviser.advice();
}

QString adviceOn(const Automation& automation, const Catalogue& catalogue)
{
    Adviser adviser(catalogue, {});
    adviser.checkFlow(automation.flow);
    return adviser.advice();
}

} // namespace qd
