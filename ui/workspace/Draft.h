#pragma once

#include "ui/workspace/Workspace.h"

namespace qd {

/// A place in a draft's JSON.
using Place = Json::json_pointer;

/// The key or automation that is open in a form. Each valid change is saved at once.
///
/// Somebody else's change is taken over, unless the person has something unsaved. Then the draft stands still
/// and saves nothing until they have chosen between the two.
class Draft : public QObject {
    Q_OBJECT

public:
    Draft(Workspace& workspace, Owner owner);

    Workspace& workspace() const { return m_workspace; }
    const Owner& owner() const { return m_owner; }
    /// Its label or name as it is now, or else its id.
    QString name() const;
    /// Null where there is nothing.
    const Json& at(const Place& place) const;
    QString textAt(const Place& place) const;

    /// Null takes the member away. A refusal leaves the draft as it was.
    Result<> set(const Place& place, const Json& value, const QString& mergeKey = {});
    /// For a change after which the form looks different. The keyboard then goes to the field at or below
    /// `focus`.
    void reshape(const std::function<void(Json&)>& change, const Place& focus = Place());
    /// The same for setting one member.
    void reshape(const Place& place, const Json& value);
    Place takeFocus() { return std::exchange(m_focus, Place()); }

    /// The step that holds this place stays unfolded when the form is built again.
    void takeInterestIn(const Place& place) { m_interest = place; }
    bool isOfInterest(const Place& step) const
    {
        return (m_interest.to_string() + '/').starts_with(step.to_string() + '/');
    }

    void setTyping(const QObject* field, bool isTyping);
    bool isTyping() const { return !m_typing.isEmpty(); }
    /// For when the fields are about to go: says so if what is in one cannot be saved.
    void settleForGood();
    /// Whether a step of it can run with no press.
    bool runsByItself() const;
    /// Call it before closing the form. What cannot be saved is offered in a notice.
    void leave();

    /// Shows a clash or a failed save, with the ways out.
    void explainIn(Banner& banner);
    bool isInTrouble() const { return m_rival || !m_failure.isEmpty(); }

signals:
    /// The form must be built again.
    void reshaped();
    /// By somebody else's version, so anything in it may be different.
    void replaced();
    void changed();
    /// Fields save what is half typed.
    void settling();
    /// Fields forget it, since the places that they stand for are no longer the same.
    void superseded();

private:
    Result<> apply(Json next, const QString& mergeKey);
    void save(const QString& mergeKey = {});
    void onSaved(const Json& sent, const Result<Deck>& outcome);
    void reconcile();
    void adopt(const Json& json);
    void keepMine();
    Text describeClash() const;
    /// What the person's change is a change of.
    const Json& base() const { return m_rival ? m_beforeClash : m_saved; }

    Workspace& m_workspace;
    Owner m_owner;
    Json m_saved;
    Json m_sent; ///< What the host has once the writes under way are done.
    Json m_json;
    int m_writesUnderWay = 0;
    qint64 m_seenRevision = -1;
    QSet<const QObject*> m_typing;
    Place m_focus;
    Place m_interest;

    QString m_lastChanger;
    std::optional<QString> m_rival; ///< While there is a clash: who else changed it.
    Json m_beforeTyping;
    Json m_beforeClash;
    Text m_failure;
    /// Where a key last was, in case it has to be put back.
    QString m_pageId;
    QRect m_cells;
};

} // namespace qd
