#pragma once

#include <QSettings>

namespace mattock {

/// Habits that differ from one designer to the next. They are kept with the user, not with the project.
enum class Preference { RightClickErases, WheelZooms };

inline QString settingOf(Preference preference)
{
    return preference == Preference::RightClickErases ? "right_click_erases" : "wheel_zooms";
}

inline bool prefers(Preference preference)
{
    return QSettings{}.value(settingOf(preference)).toBool();
}

inline void setPreference(Preference preference, bool on)
{
    QSettings{}.setValue(settingOf(preference), on);
}

} // namespace mattock
