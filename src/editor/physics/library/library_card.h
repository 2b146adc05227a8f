#pragma once

#include "furiko/authoring/library.h"

#include <QAbstractButton>

namespace furiko {

/// Shows one entry of the Library: its name, a small pendulum that swings, and that pendulum's curve.
class LibraryCard : public QAbstractButton
{
    Q_OBJECT

public:
    LibraryCard(Preset preset, bool isOwn, const QString &about);

    const Preset &preset() const { return m_preset; }
    bool isOwn() const { return m_isOwn; }
    const PresetSwing &swing() const { return m_swing; }
    void setSwing(PresetSwing swing);
    /// Shows the pendulum as it is in that frame of its swing, which repeats.
    void showFrame(int frame);
    /// Returns whether the card's name, its description or its shelf has all the words of the search.
    bool matches(const QString &search, const QString &shelf) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// This is emitted when the pointer or the keyboard's focus comes to the card or leaves it.
    void pointedAt(bool isPointedAt);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QRect pendulumRect() const;
    QString figures() const;
    void paintPendulum(QPainter &painter) const;
    void paintCurve(QPainter &painter) const;

    Preset m_preset;
    bool m_isOwn;
    QString m_name, m_about;
    PresetSwing m_swing;
    int m_frame = 0;
};

} // namespace furiko
