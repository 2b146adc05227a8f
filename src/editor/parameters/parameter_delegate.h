#pragma once

#include <QStyledItemDelegate>

namespace furiko {

class ParametersModel;

/// A row of the Parameters panel: its name and its driver, and under them a slider and the value.
class ParameterDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    ParameterDelegate(const ParametersModel &model, QObject *parent);

    /// The slider's ends are this rectangle's.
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
