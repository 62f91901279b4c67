#pragma once

namespace qd {

class HostThread;
class MainWindow;

/// Joins an open host to the window with queued signals, and has it send its present state.
/// The window must outlive the host.
void connectWindow(HostThread& hostThread, MainWindow& window);

} // namespace qd
