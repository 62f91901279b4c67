#pragma once

#include "ui/forms/Form.h"

namespace qd {

// The tabs of a key's inspector, one to a file.

/// `test` gets a flow's index.
void buildStepsTab(QVBoxLayout& layout, Draft& draft, const std::function<void(std::size_t)>& test);
void addSourceFields(QVBoxLayout& layout, Draft& draft);
void buildLookTab(QVBoxLayout& layout, Draft& draft);
void buildStatesTab(QVBoxLayout& layout, Draft& draft);

/// In the order of `Gesture`.
QStringList gestureLabels();
bool isSlider(const Draft& draft);

} // namespace qd
