#pragma once

#include <QString>

namespace mattock::test {

void addCameraBenchmarks();
void addIdleBenchmarks();
void addLabBenchmarks();
void addLightBenchmarks();
void addStartBenchmarks();
void addStrokeBenchmarks();
void addWindowGrowthBenchmarks();

/// With this and a project's folder, the program becomes the Mattock whose start is timed.
inline constexpr auto startOption = "--start-window";
int runStartedWindow(char* programName, const QString& folder);

} // namespace mattock::test
