#pragma once

#include "host/Host.h"
#include "ui/window/MainWindow.h"

namespace qd {

// For the pages that are built when first shown. Each is called on the window's thread.
void connectRuns(Host& host, RunsPage& page);
void connectSecrets(Host& host, MainWindow& window, SecretsPage& page);
void connectDevices(Host& host, MainWindow& window, DevicesPage& page);
void connectPlugins(Host& host, PluginsPage& page);
void connectAgents(Host& host, MainWindow& window, AgentsPage& page);
void connectDeveloperTools(Host& host, MainWindow& window, DeveloperPage& page);

} // namespace qd
