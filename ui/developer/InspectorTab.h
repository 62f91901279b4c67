#pragma once

#include "host/plugins/diagnostics/Inspector.h"
#include "host/plugins/diagnostics/Overview.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace qd {

class Table;

/// One plugin's messages. The host records them only while this tab is showing.
class InspectorTab : public QWidget {
    Q_OBJECT

public:
    InspectorTab();

    void showOverview(const PluginOverview& overview);
    void addMessages(const QString& pluginId, const QList<InspectedMessage>& messages);

signals:
    /// An empty id stops watching.
    void watchRequested(const QString& pluginId);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void updateWatch();

    QComboBox* m_plugin;
    Table* m_messages;
    QPlainTextEdit* m_text;
};

} // namespace qd
