#pragma once

#include <QWidget>

class QAction;

namespace furiko {

struct Context;
class Section;

/// What is simulated, of what, against what, and its bake.
class SimulationPanel : public QWidget
{
    Q_OBJECT

public:
    /// `live` switches the canvas to the simulation.
    SimulationPanel(Context &context, QAction *live);
};

// Its sections, from the top.
Section *makePiecesSection(Context &context);
Section *makeMaterialSection(Context &context);
Section *makePinsSection(Context &context);
Section *makeCollidersSection(Context &context);
Section *makeWindSection(Context &context);

/// Bakes the selected piece, and says how well that went.
QWidget *makeBakeBar(Context &context);

} // namespace furiko
