#pragma once

#include "widgets/controls.h"

#include <QBoxLayout>

#include <functional>
#include <span>

namespace furiko {

/// Holds rows of widgets that are made when first needed and then reused, since making widgets is slow.
template <typename Row>
class RowPool : public QWidget
{
public:
    explicit RowPool(std::function<Row *(int index)> makeRow, int spacing = 3)
        : m_makeRow(std::move(makeRow))
        , m_layout(columnOf({}, spacing))
    {
        setLayout(m_layout);
    }

    /// Shows that many rows, and returns them.
    std::span<Row *const> showRows(std::size_t count)
    {
        while (m_rows.size() < count)
            m_layout->addWidget(m_rows.emplace_back(m_makeRow(static_cast<int>(m_rows.size()))));
        for (std::size_t i = std::min(count, m_shown); i < std::max(count, m_shown); ++i)
            m_rows[i]->setVisible(i < count);
        m_shown = count;
        setVisible(count > 0);
        return rows();
    }

    /// Returns the rows that are shown.
    std::span<Row *const> rows() const { return std::span(m_rows).first(m_shown); }

private:
    std::function<Row *(int)> m_makeRow;
    QBoxLayout *m_layout;
    std::vector<Row *> m_rows;
    std::size_t m_shown = 0;
};

} // namespace furiko
