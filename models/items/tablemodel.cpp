#include "tablemodel.h"

#include "models/base/csv.h"
#include "models/base/naturalorder.h"

#include <numeric>

namespace groupscope {
namespace {
bool isBefore(const TableModel::SortKey& a, const TableModel::SortKey& b)
{
    return a.number != b.number ? a.number < b.number : naturalLess(a.text, b.text);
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
    Cell cell = cellOf(m_shown[row], column);
    cell.isHeading = m_shown[row].isHeading;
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
    sortItems();
    show(filtered());
}

void TableModel::setFilter(const QString& text)
{
    m_words = text.split(u' ', Qt::SkipEmptyParts);
    show(filtered());
}

int TableModel::rowOf(const QString& key) const
{
    const auto found = std::ranges::find(m_shown, key, &Item::key);
    return found == m_shown.end() ? -1 : int(found - m_shown.begin());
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

void TableModel::setItems(QList<Item> items)
{
    m_items = std::move(items);
    rankKeys();
    sortItems();
    show(filtered());
}

bool TableModel::hasEdition(qint64 edition)
{
    if (std::exchange(m_edition, edition) != edition)
        return false;
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    return true;
}

void TableModel::rankKeys()
{
    const auto takesRank = [this](Item& item) { return (item.rank = m_ranks.value(item.key, -1)) >= 0; };
    if (std::ranges::all_of(m_items, takesRank))
        return;
    std::ranges::for_each(m_items, takesRank);
    std::ranges::sort(m_items, [](const Item& a, const Item& b) {
        return a.rank == b.rank ? naturalLess(a.key, b.key) : a.rank < b.rank;
    });
    std::ranges::inplace_merge(m_items, std::ranges::lower_bound(m_items, 0, {}, &Item::rank), naturalLess, &Item::key);
    m_ranks.clear();
    m_ranks.reserve(m_items.size());
    for (Item& item : m_items)
        m_ranks.insert(item.key, item.rank = int(m_ranks.size()));
}

QList<TableModel::Item> TableModel::filtered() const
{
    if (!isFiltered() && std::ranges::none_of(m_items, &Item::isFolded))
        return m_items;
    QList<Item> items;
    for (const Item& item : m_items) {
        const auto holds = [&item](const QString& word) { return item.searchText.contains(word, Qt::CaseInsensitive); };
        if (isFiltered() ? std::ranges::all_of(m_words, holds) : !item.isFolded)
            items.append(item);
    }
    return items;
}

void TableModel::sortItems()
{
    struct Ranked
    {
        Item* item;
        SortKey key;
    };
    std::vector<Ranked> ranked;
    ranked.reserve(size_t(m_items.size()));
    QHash<QString, SortKey> sectionKeys;
    const bool hasSections = std::ranges::any_of(m_items, [](const Item& item) { return !item.section.isEmpty(); });
    for (Item& item : m_items) {
        ranked.push_back({&item, sortKeyOf(item, m_sortColumn)});
        if (hasSections && (item.isHeading || !sectionKeys.contains(item.section)))
            sectionKeys.insert(item.section, ranked.back().key);
    }
    if (!hasSections
        && std::ranges::all_of(ranked, [](const Ranked& entry) { return entry.key == SortKey(entry.item->key); })) {
        for (Ranked& entry : ranked)
            entry.key = entry.item->rank;
    }
    const auto inOrder = [this](const SortKey& a, const SortKey& b) {
        return m_sortOrder == Qt::AscendingOrder ? isBefore(a, b) : isBefore(b, a);
    };
    std::ranges::sort(ranked, [&](const Ranked& a, const Ranked& b) {
        if (hasSections && a.item->section != b.item->section) {
            const SortKey left = sectionKeys.value(a.item->section);
            const SortKey right = sectionKeys.value(b.item->section);
            return left == right ? naturalLess(a.item->section, b.item->section) : inOrder(left, right);
        }
        if (a.item->isHeading != b.item->isHeading)
            return a.item->isHeading;
        return a.key == b.key ? a.item->rank < b.item->rank : inOrder(a.key, b.key);
    });
    QList<Item> items;
    items.reserve(std::ssize(ranked));
    for (const Ranked& entry : ranked)
        items.append(std::move(*entry.item));
    m_items = std::move(items);
}

/// Grows at the end, moves everything into place in one step, then cuts what is left over: three
/// signals at most, however many rows came, went or moved.
void TableModel::show(QList<Item> next)
{
    const int count = int(next.size());
    if (const int before = rowCount(); count > before) {
        const bool keepsOrder = std::ranges::equal(m_shown, next.first(before), {}, &Item::key, &Item::key);
        beginInsertRows({}, before, count - 1);
        m_shown += keepsOrder ? next.sliced(before) : QList<Item>(count - before, next.last());
        endInsertRows();
    }
    if (!std::ranges::equal(m_shown.first(count), next, {}, &Item::key, &Item::key)) {
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        const QModelIndexList from = persistentIndexList();
        QHash<QString, int> rows;
        for (int row = 0; row < count && !from.isEmpty(); ++row)
            rows.insert(next.at(row).key, row);
        QModelIndexList to;
        for (const QModelIndex& old : from)
            to.append(index(rows.value(m_shown.at(old.row()).key, -1), old.column()));
        std::ranges::copy(std::as_const(next), m_shown.begin());
        changePersistentIndexList(from, to);
        emit layoutChanged({}, VerticalSortHint);
    }
    if (count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_shown.resize(count);
        endRemoveRows();
    }
    m_shown = std::move(next);
    if (count > 0)
        emit dataChanged(index(0, 0), index(count - 1, columnCount() - 1));
}
}
