#include "tablemodel.h"

#include "models/base/csv.h"
#include "models/base/naturalorder.h"

namespace groupscope {
namespace {
bool isBefore(const TableModel::SortKey& a, const TableModel::SortKey& b)
{
    return a.number != b.number ? a.number < b.number : naturalLess(a.text, b.text);
}

void mergeInto(auto& sorted, auto added, auto less)
{
    std::ranges::sort(added, less);
    sorted += added;
    std::ranges::inplace_merge(sorted, sorted.end() - added.size(), less);
}
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_styles.size());
}

Cell TableModel::cell(int row, int column) const
{
    Cell cell = cellOf(item(row), column);
    cell.isHeading = item(row).isHeading;
    return cell;
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && (role == Qt::DisplayRole || role == Qt::AccessibleTextRole))
        return cell(index.row(), index.column()).text;
    return {};
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_styles.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (m_styles[section].kind == ColumnStyle::Number ? Qt::AlignRight : Qt::AlignLeft));
    return role == Qt::DisplayRole ? m_styles[section].title : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= m_styles.size())
        return;
    m_sortColumn = column;
    m_sortOrder = order;
    for (Entry* entry : std::as_const(m_byKey))
        takeSortKey(*entry);
    m_sorted.clear();
    place(m_byKey);
    showFiltered();
}

void TableModel::setShowsFolded(bool shows)
{
    m_showsFolded = shows;
    showFiltered();
}

void TableModel::setFilter(const QString& text)
{
    m_words = text.split(u' ', Qt::SkipEmptyParts);
    showFiltered();
}

int TableModel::rowOf(const QString& key) const
{
    const auto found = m_entries.find(key);
    return found == m_entries.end() ? -1 : found->second.row;
}

QString TableModel::toText(const QList<int>& rows, QChar separator) const
{
    CsvWriter csv(separator);
    QList<int> columns;
    for (int column = 0; column < m_styles.size(); ++column) {
        if (m_styles[column].kind != ColumnStyle::Picture)
            csv.text(m_styles[columns.emplaceBack(column)].title);
    }
    csv.endRow();
    for (const int row : rows) {
        for (const int column : std::as_const(columns)) {
            const Cell shown = cell(row, column);
            // In a file, a column of numbers has nothing else: unknown is an empty cell.
            if (m_styles[column].kind == ColumnStyle::Number
                && (shown.number || !shown.exact.isEmpty() || separator == u','))
                csv.plain(shown.number ? shown.forCopying() : shown.exact);
            else
                csv.text(shown.forCopying());
        }
        csv.endRow();
    }
    return csv.result();
}

void TableModel::setTitle(int column, const QString& title)
{
    if (std::exchange(m_styles[column].title, title) != title)
        emit headerDataChanged(Qt::Horizontal, column, column);
}

void TableModel::setItems(QList<Item> items)
{
    for (Entry* entry : std::as_const(m_byKey))
        entry->isGone = true;
    updateItems(std::move(items), {});
}

void TableModel::updateItems(QList<Item> items, const QStringList& gone)
{
    for (const QString& key : gone) {
        if (const auto found = m_entries.find(key); found != m_entries.end())
            found->second.isGone = true;
    }
    Entries added;
    Entries moving;
    Entries changed;
    for (Item& item : items) {
        const auto [found, isNew] = m_entries.try_emplace(item.key);
        Entry& entry = *changed.emplaceBack(&found->second);
        const auto place = [](const Item& any) { return std::tie(any.searchText, any.section, any.isFolded); };
        const bool keepsPlace = !isNew && place(entry.item) == place(item);
        entry.item = std::move(item);
        entry.isGone = false;
        if (isNew)
            added.append(&entry);
        if ((takeSortKey(entry) || !keepsPlace) && !std::exchange(entry.isMoving, true))
            moving.append(&entry);
    }
    const auto isGone = [](const Entry* entry) { return entry->isGone; };
    const bool hasLost = m_byKey.removeIf(isGone) > 0;
    if (hasLost || !moving.isEmpty()) {
        m_sorted.removeIf([](const Entry* entry) { return entry->isGone || entry->isMoving; });
        rank(added);
        place(moving);
        showFiltered();
    }
    if (hasLost)
        std::erase_if(m_entries, [](const auto& entry) { return entry.second.isGone; });

    constexpr qsizetype MostSignals = 50;
    if (changed.size() > MostSignals)
        return repaint();
    for (const Entry* entry : std::as_const(changed)) {
        if (entry->row >= 0)
            emit dataChanged(index(entry->row, 0), index(entry->row, columnCount() - 1));
    }
}

void TableModel::repaint()
{
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

bool TableModel::takeSortKey(Entry& entry) const
{
    const SortKey before = std::exchange(entry.sortKey, sortKeyOf(entry.item, m_sortColumn));
    entry.sortsByKey = entry.sortKey == SortKey(entry.item.key);
    return entry.sortKey != before;
}

void TableModel::rank(const Entries& added)
{
    if (added.isEmpty())
        return;
    mergeInto(m_byKey, added, [](const Entry* a, const Entry* b) { return naturalLess(a->item.key, b->item.key); });
    int rank = 0;
    for (Entry* entry : std::as_const(m_byKey))
        entry->rank = rank++;
}

void TableModel::place(Entries moving)
{
    QHash<QString, SortKey> sectionKeys;
    const bool hasSections
        = std::ranges::any_of(m_byKey, [](const Entry* entry) { return !entry->item.section.isEmpty(); });
    // A heading takes its whole section along.
    if (hasSections) {
        m_sorted.clear();
        moving = m_byKey;
    }
    for (Entry* entry : std::as_const(moving)) {
        entry->isMoving = false;
        if (hasSections && (entry->item.isHeading || !sectionKeys.contains(entry->item.section)))
            sectionKeys.insert(entry->item.section, entry->sortKey);
    }
    const bool ascends = m_sortOrder == Qt::AscendingOrder;
    const auto inOrder
        = [ascends](const SortKey& a, const SortKey& b) { return ascends ? isBefore(a, b) : isBefore(b, a); };
    mergeInto(m_sorted, std::move(moving), [&](const Entry* a, const Entry* b) {
        if (hasSections && a->item.section != b->item.section) {
            const SortKey left = sectionKeys.value(a->item.section);
            const SortKey right = sectionKeys.value(b->item.section);
            return left == right ? naturalLess(a->item.section, b->item.section) : inOrder(left, right);
        }
        if (a->item.isHeading != b->item.isHeading)
            return a->item.isHeading;
        if (a->sortsByKey && b->sortsByKey)
            return ascends ? a->rank < b->rank : b->rank < a->rank;
        return a->sortKey == b->sortKey ? a->rank < b->rank : inOrder(a->sortKey, b->sortKey);
    });
}

void TableModel::showFiltered()
{
    Entries shown;
    m_foldedCount = 0;
    for (Entry* entry : std::as_const(m_sorted)) {
        const Item& item = entry->item;
        const auto holds = [&item](const QString& word) { return item.searchText.contains(word, Qt::CaseInsensitive); };
        m_foldedCount += item.isFolded;
        if (isFiltered() ? std::ranges::all_of(m_words, holds) : m_showsFolded || !item.isFolded)
            shown.append(entry);
    }
    show(std::move(shown));
}

/// Grows at the end, moves everything into place in one step, then cuts what is left over: three
/// signals at most, however many rows came, went or moved.
void TableModel::show(Entries next)
{
    const int count = int(next.size());
    for (Entry* entry : std::as_const(m_shown))
        entry->row = -1;
    for (int row = 0; row < count; ++row)
        next.at(row)->row = row;
    if (const int before = rowCount(); count > before) {
        beginInsertRows({}, before, count - 1);
        m_shown += next.sliced(before);
        endInsertRows();
    }
    if (m_shown.first(count) != next) {
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        const QModelIndexList from = persistentIndexList();
        QModelIndexList to;
        for (const QModelIndex& old : from)
            to.append(index(m_shown.at(old.row())->row, old.column()));
        std::ranges::copy(std::as_const(next), m_shown.begin());
        changePersistentIndexList(from, to);
        emit layoutChanged({}, VerticalSortHint);
    }
    if (count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_shown.resize(count);
        endRemoveRows();
    }
}
}
