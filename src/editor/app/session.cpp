#include "app/session.h"

#include <unordered_set>
#include <utility>

namespace furiko {

namespace {

std::unordered_set<GroupKey> keysOf(const Document &document)
{
    std::unordered_set<GroupKey> keys;
    for (const Shared<GroupEntry> &entry : document.groups)
        keys.insert(entry->key);
    return keys;
}

} // namespace

void Session::reset(Document document)
{
    m_safe = document;
    m_history = History(std::move(document));
    m_selection = {};
    m_pinned.reset();
    emit documentReplaced();
    settle({});
}

void Session::commit(const QString &name, Document next)
{
    const Document before = committed();
    if (m_history.commit(name.toStdString(), std::move(next)))
        settle(before);
    else
        cancelPreview();
}

void Session::goTo(int step)
{
    const Document before = committed();
    m_history.goTo(step);
    settle(before);
}

/// After the history has moved on from `before`: keeps a sensible group selected, and tells everyone.
void Session::settle(const Document &before)
{
    m_preview.reset();
    const Document &now = committed();
    m_showsA = false;
    m_sideA = m_pinned ? std::optional(withSettingsOf(now, *m_pinned)) : std::nullopt;
    m_status = Status(now);

    const std::unordered_set<GroupKey> known = keysOf(before);
    const auto arrival =
        std::ranges::find_if(now.groups, [&](const auto &entry) { return !known.contains(entry->key); });
    std::optional<GroupKey> next;
    if (arrival != now.groups.end()) {
        next = (*arrival)->key;
    } else if (m_selection.current && !now.find(*m_selection.current) && !now.groups.empty()) {
        next =
            now.groups[std::min(before.indexOf(*m_selection.current).value_or(0), now.groupCount() - 1)]->key;
    }
    if (next)
        m_selection = {.groups = {*next}, .current = next, .solo = m_selection.solo};
    m_selection = validSelection(m_selection);

    emit changed();
    emit historyChanged();
}

void Session::preview(Document next)
{
    if (next == document())
        return;
    m_preview = std::move(next);
    m_showsA = false;
    m_status = Status(*m_preview);
    m_selection = validSelection(m_selection);
    emit changed();
}

void Session::cancelPreview()
{
    if (!std::exchange(m_preview, std::nullopt))
        return;
    m_status = Status(committed());
    emit changed();
}

void Session::editSelected(const QString &name, const GroupEdit &edit)
{
    commit(name, editGroups(committed(), m_selection.groups, edit));
}

void Session::previewSelected(const GroupEdit &edit)
{
    preview(editGroups(committed(), m_selection.groups, edit));
}

void Session::editCurrent(const QString &name, const GroupEdit &edit)
{
    if (m_selection.current)
        commit(name, editGroup(committed(), *m_selection.current, edit));
}

void Session::pinAsA()
{
    m_pinned = m_sideA = committed();
    showSideA(false);
}

void Session::unpin()
{
    m_pinned = m_sideA = std::nullopt;
    showSideA(false);
}

void Session::showSideA(bool shows)
{
    m_preview.reset();
    m_showsA = shows && m_sideA;
    m_status = Status(document());
    m_selection = validSelection(m_selection);
    emit changed();
}

void Session::setSafe(std::optional<Document> document)
{
    m_safe = std::move(document);
    emit safetyChanged();
}

const GroupEntry *Session::currentEntry() const
{
    return m_selection.current ? document().find(*m_selection.current) : nullptr;
}

const Group *Session::currentGroup() const
{
    const GroupEntry *entry = currentEntry();
    return entry ? &*entry->group : nullptr;
}

void Session::selectGroups(std::vector<GroupKey> keys, std::optional<GroupKey> current)
{
    Selection selection = current == m_selection.current ? m_selection : Selection{.solo = m_selection.solo};
    selection.groups = std::move(keys);
    selection.current = current;
    select(std::move(selection));
}

void Session::selectSegment(SegmentChoice segment)
{
    Selection selection = m_selection;
    selection.segment = segment;
    select(std::move(selection));
}

void Session::selectOutput(std::optional<int> output)
{
    Selection selection = m_selection;
    selection.output = output;
    select(std::move(selection));
}

void Session::toggleOutput(int output)
{
    selectOutput(m_selection.output == output ? std::nullopt : std::optional(output));
}

void Session::setSolo(std::vector<GroupKey> keys)
{
    Selection selection = m_selection;
    selection.solo = std::move(keys);
    select(std::move(selection));
}

void Session::select(Selection selection)
{
    selection = validSelection(std::move(selection));
    if (std::exchange(m_selection, selection) != selection)
        emit changed();
}

/// Drops what the document does not have.
Selection Session::validSelection(Selection selection) const
{
    const std::unordered_set<GroupKey> known = keysOf(document());
    const auto isGone = [&](GroupKey key) { return !known.contains(key); };
    std::erase_if(selection.groups, isGone);
    std::erase_if(selection.solo, isGone);
    if (!selection.current || !selection.contains(*selection.current))
        selection.current = selection.groups.empty() ? std::nullopt : std::optional(selection.groups.front());

    const GroupEntry *entry = selection.current ? document().find(*selection.current) : nullptr;
    if (!entry || !entry->group->hasSegment(selection.segment.value_or(0)))
        selection.segment.reset();
    if (!entry || selection.output >= std::ssize(entry->group->outputs))
        selection.output.reset();
    return selection;
}

} // namespace furiko
