#pragma once

#include <QWidget>

class QAction;

namespace furiko {

class Session;
class Simulator;
class Section;

/// What is simulated, of what, against what, and its bake.
class SimulationPanel : public QWidget
{
    Q_OBJECT

public:
    /// `live` switches the canvas to the simulation.
    SimulationPanel(Session &session, Simulator &simulator, QAction *live);
};

// Its sections, from the top.
Section *makePiecesSection(Session &session, Simulator &simulator);
Section *makeMaterialSection(Session &session, Simulator &simulator);
Section *makePinsSection(Session &session, Simulator &simulator);
Section *makeCollidersSection(Session &session, Simulator &simulator);
Section *makeWindSection(Session &session, Simulator &simulator);

/// Bakes the selected piece, and says how well that went.
QWidget *makeBakeBar(Session &session, Simulator &simulator);

} // namespace furiko
