#include "ui/theme/TokenForm.h"

#include "host/base/Tokens.h"
#include "ui/theme/Parts.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>

namespace qd {

TokenForm::TokenForm(const QString& namePlaceholder, QWidget* option)
    : m_name(new QLineEdit)
    , m_tabs(new QTabBar)
    , m_hint(mutedLabel())
    , m_text(new QPlainTextEdit)
    , m_copy(withRole("primary", new QPushButton))
    , m_card(buildCard())
{
    m_name->setPlaceholderText(namePlaceholder);
    m_name->setAccessibleName(tr("Token name"));
    m_name->setMaxLength(maxTokenNameLength);
    auto* create = withRole("primary", new QPushButton(tr("Create token")));
    create->setEnabled(false);
    connect(m_name, &QLineEdit::textChanged, create,
            [create](const QString& name) { create->setEnabled(checkTokenName(name).has_value()); });
    connect(m_name, &QLineEdit::returnPressed, create, &QPushButton::click);
    connect(create, &QPushButton::clicked, this, [this] {
        emit createRequested(m_name->text());
        m_name->clear();
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addLayout(option ? row({m_name, option, create}) : row({m_name, create}));
    layout->addWidget(m_card);
    m_card->hide();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QFrame* TokenForm::buildCard()
{
    m_tabs->setAccessibleName(tr("Snippet"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setAutoHide(true);
    m_text->setReadOnly(true);
    m_text->setAccessibleName(tr("Snippet"));
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* done = new QPushButton(tr("Done"));
    connect(m_tabs, &QTabBar::currentChanged, this, &TokenForm::showSnippet);
    connect(done, &QPushButton::clicked, this, &TokenForm::forgetToken);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_text->toPlainText());
        m_copy->setText(tr("Copied"));
    });

    auto* card = withRole("card", new QFrame);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->addWidget(headingLabel(tr("Copy the token now. It is shown only once.")));
    layout->addWidget(m_tabs);
    layout->addWidget(m_text);
    layout->addLayout(row({m_hint, m_copy, done}));
    return card;
}

void TokenForm::reveal(const QList<Snippet>& snippets)
{
    forgetToken();
    m_snippets = snippets;
    for (const Snippet& snippet : snippets)
        m_tabs->addTab(snippet.title);
    const int lines = snippets.size() > 1 ? 6 : 3;
    m_text->setFixedHeight(m_text->fontMetrics().lineSpacing() * lines);
    m_card->show();
    m_copy->setFocus();
}

void TokenForm::showSnippet(int index)
{
    const Snippet snippet = m_snippets.value(index);
    m_hint->setText(snippet.hint);
    m_text->setPlainText(snippet.text);
    m_copy->setText(tr("Copy"));
}

void TokenForm::forgetToken()
{
    m_snippets.clear();
    while (m_tabs->count() > 0)
        m_tabs->removeTab(0);
    m_card->hide();
}

} // namespace qd
