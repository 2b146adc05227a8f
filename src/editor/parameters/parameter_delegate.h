#pragma once

#include <QStyledItemDelegate>

namespace furiko {

class ParametersModel;

/// Paints a row of the Parameters panel: the name and the driving group, above a slider and the value.
class ParameterDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    ParameterDelegate(const ParametersModel &model, QObject *parent);

    /// Returns the slider's rectangle in a row. Its left and right edges are the slider's ends.
    static QRect sliderRect(const QRect &row);
    static QRect valueRect(const QRect &row);
    static QRect driverRect(const QRect &row);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;
    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override;
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const override;

private:
    void paintTitle(QPainter &painter, const QStyleOptionViewItem &option, int parameter) const;
    void paintSlider(QPainter &painter, const QStyleOptionViewItem &option, int parameter) const;

    const ParametersModel &m_model;
};

} // namespace furiko
