#pragma once

#include <QBoxLayout>
#include <QDateTime>
#include <QLabel>
#include <QPushButton>

namespace qd {

/// Gives a widget one of the roles that theme.qss styles.
template <typename Widget>
Widget* withRole(const char* role, Widget* widget)
{
    widget->setProperty("role", role);
    return widget;
}

// Every label is plain text, since Qt would otherwise take outside text for HTML.
QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
QLabel* headingLabel(const QString& text, qreal scale = 1);
QLabel* titleLabel(const QString& text);
void showIcon(QLabel& label, const QString& name, const QColor& colour, int size = 20);

/// Lays widgets out in a line. A null entry is a gap that takes the spare room.
QHBoxLayout* row(std::initializer_list<QWidget*> widgets);
QVBoxLayout* pageLayout(QWidget* page);
QVBoxLayout* tabLayout(QWidget* tab);

/// In the user's zone and format; `never` for an invalid time.
QString shortTime(const QDateTime& time, const QString& never = {});

} // namespace qd
