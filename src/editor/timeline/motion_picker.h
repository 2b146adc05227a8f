#pragma once

#include "widgets/controls.h"

namespace furiko {

class TakeSelector;

/// Chooses what moves the model: the live preview, a test motion, a take, or one of the model's motions.
class MotionPicker : public ChoiceBox
{
    Q_OBJECT

public:
    explicit MotionPicker(TakeSelector &takes);

private:
    void list();

    TakeSelector &m_takes;
};

} // namespace furiko
