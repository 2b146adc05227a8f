#include "actions/shortcut_page.h"

#include "look/theme.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace furiko {

namespace {

enum ShortcutColumn { ShortcutName, ShortcutMenu, ShortcutPlace, ShortcutKeys };

QString keysText(const QList<QKeySequence> &keys)
{
    return QKeySequence::listToString(keys, QKeySequence::NativeText);
}

} // namespace

ShortcutPage::ShortcutPage(ActionRegistry &actions, QList<MenuItem> items)
    : m_actions(actions)
    , m_items(std::move(items))
    , m_search(searchField(tr("Search commands or keys")))
    , m_list(new QTreeWidget)
    , m_keys(new QKeySequenceEdit)
    , m_clear(new QPushButton(tr("No Shortcut")))
    , m_reset(new QPushButton(tr("Default")))
    , m_resetAll(new QPushButton(tr("Reset All")))
    , m_conflict(new Banner)
{
    m_items.removeIf([&](const MenuItem &item) { return !actions.entryOf(item.action); });
    m_list->setAccessibleName(tr("Shortcuts"));
    m_list->setHeaderLabels({tr("Command"), tr("Menu"), tr("Works in"), tr("Shortcut")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    const std::array scopes{tr("Everywhere"), tr("Physics"), tr("Rig"),
                            tr("Animate")}; // In the order of ShortcutScope.
    for (const MenuItem &item : std::as_const(m_items)) {
        auto *row = new QTreeWidgetItem(
            m_list, {item.name, item.menu, scopes[static_cast<int>(actions.entryOf(item.action)->scope)]});
        row->setSizeHint(ShortcutKeys, {0, controlHeight()});
    }
    for (const int column : {ShortcutName, ShortcutMenu, ShortcutPlace})
        m_list->setColumnWidth(column, fieldWidth(column == ShortcutName ? 42 : 13));

    m_keys->setAccessibleName(tr("New shortcut"));
    QBoxLayout *keyRow = rowOf({plainLabel(tr("New shortcut")), m_keys, m_clear, m_reset, m_resetAll}, 8);
    keyRow->setStretch(1, 1);
    setLayout(columnOf({m_search, m_list, m_conflict, keyRow}, 8));
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);

    connect(m_search, &QLineEdit::textChanged, this, &ShortcutPage::refresh);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ShortcutPage::refresh);
    connect(m_list, &QTreeWidget::itemActivated, m_keys, qOverload<>(&QWidget::setFocus));
    connect(
        m_keys, &QKeySequenceEdit::keySequenceChanged, this,
        [this](const QKeySequence &typed) {
            if (typed.isEmpty())
                return;
            m_list->setFocus(); // A shortcut has only one chord, so the field need not wait for more.
            if (typed[0] != QKeyCombination(Qt::Key_Escape))
                assign({QKeySequence(typed[0])});
            m_keys->clear();
        },
        Qt::QueuedConnection);
    connect(m_clear, &QPushButton::clicked, this, [this] { assign({}); });
    connect(m_reset, &QPushButton::clicked, this, [this] { assign(currentEntry()->defaultKeys); });
    connect(m_resetAll, &QPushButton::clicked, this, &ShortcutPage::resetAll);
    refresh();
}

const ActionRegistry::Entry *ShortcutPage::currentEntry() const
{
    const QTreeWidgetItem *row = m_list->currentItem();
    return row && !row->isHidden() ? m_actions.entryOf(m_items[m_list->currentIndex().row()].action)
                                   : nullptr;
}

void ShortcutPage::assign(const QList<QKeySequence> &keys)
{
    const ActionRegistry::Entry *entry = currentEntry();
    if (!entry)
        return;
    const auto rebind = [this, entry, keys] {
        m_actions.rebind(*entry, keys);
        refresh();
    };
    for (const QKeySequence &key : keys) {
        if (const auto rivals = m_actions.rivalsOf(*entry, key); !rivals.empty()) {
            m_conflict->tell(
                Severity::Warning,
                tr("%1 is the shortcut of “%2”.").arg(keysText({key}), rivals.front()->action->iconText()),
                {{tr("Take It"), rebind}});
            return;
        }
    }
    rebind();
}

void ShortcutPage::resetAll()
{
    for (const ActionRegistry::Entry &entry : m_actions.entries())
        m_actions.rebind(entry, entry.defaultKeys);
    refresh();
}

void ShortcutPage::refresh()
{
    const auto isChanged = [](const ActionRegistry::Entry &entry) { return entry.keys != entry.defaultKeys; };
    const QString search = m_search->text().trimmed();
    for (int i = 0; i < m_items.size(); ++i) {
        const ActionRegistry::Entry &entry = *m_actions.entryOf(m_items[i].action);
        QTreeWidgetItem *row = m_list->topLevelItem(i);
        row->setText(ShortcutKeys, keysText(entry.keys));
        row->setFont(ShortcutKeys, isChanged(entry) ? boldFont(font()) : font());
        row->setHidden(!m_items[i].matches(search)
                       && !row->text(ShortcutKeys).contains(search, Qt::CaseInsensitive));
    }
    const ActionRegistry::Entry *entry = currentEntry();
    m_conflict->dismiss();
    m_keys->setEnabled(entry);
    m_clear->setEnabled(entry && !entry->keys.isEmpty());
    m_reset->setEnabled(entry && isChanged(*entry));
    m_resetAll->setEnabled(std::ranges::any_of(m_actions.entries(), isChanged));
}

} // namespace furiko
