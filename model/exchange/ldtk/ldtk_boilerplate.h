#pragma once

namespace mattock::ldtk {

// LDtk's loaders want every key, also those that say nothing. These are the same in all that Mattock writes.
inline constexpr auto usualProject =
    R"("jsonVersion": "1.5.3", "appBuildId": 473702, "identifierStyle": "Free", "toc": [], "worldLayout": "Free", )"
    R"("worldGridWidth": 256, "worldGridHeight": 256, "defaultLevelWidth": 256, "defaultLevelHeight": 256, )"
    R"("defaultPivotX": 0, "defaultPivotY": 0, )"
    R"("bgColor": "#40465b", "minifyJson": false, "externalLevels": false, )"
    R"("exportTiled": false, "simplifiedExport": false, "imageExportMode": "None", "exportLevelBg": true, )"
    R"("pngFilePattern": null, "backupOnSave": false, "backupLimit": 10, "backupRelPath": null, )"
    R"("levelNamePattern": "Level_%idx", "tutorialDesc": null, "customCommands": [], )"
    R"("flags": ["UseMultilinesType"], "worlds": [])";
inline constexpr auto usualHeader =
    R"({"fileType": "LDtk Project JSON", "app": "LDtk", "doc": "https://ldtk.io/json", )"
    R"("schema": "https://ldtk.io/files/JSON_SCHEMA.json", "appAuthor": "Sebastien 'deepnight' Benard", )"
    R"("appVersion": "1.5.3", "url": "https://ldtk.io"})";
inline constexpr auto usualLayerDefinition =
    R"("uiColor": null, "guideGridWid": 0, "guideGridHei": 0, )"
    R"("inactiveOpacity": 1, "hideInList": false, "hideFieldsWhenInactive": true, "canSelectWhenInactive": true, )"
    R"("renderInWorldView": true, "parallaxFactorX": 0, "parallaxFactorY": 0, )"
    R"("parallaxScaling": true, "requiredTags": [], "excludedTags": [], "autoTilesKilledByOtherLayerUid": null, )"
    R"("uiFilterTags": [], "useAsyncRender": false, "intGridValuesGroups": [], "autoRuleGroups": [], )"
    R"("autoSourceLayerDefUid": null, "tilePivotX": 0, "tilePivotY": 0, "biomeFieldUid": null)";
inline constexpr auto usualLayer =
    R"("levelId": 0, )"
    R"("pxOffsetX": 0, "pxOffsetY": 0, "optionalRules": [], "autoLayerTiles": [], "seed": 0, "overrideTilesetUid": null)";
inline constexpr auto usualEntityLimits =
    R"("minWidth": null, "maxWidth": null, "minHeight": null, "maxHeight": null, "keepAspectRatio": false, )"
    R"("tileOpacity": 1)";

inline constexpr auto usualFieldDisplay =
    R"("arrayMinLength": null, "arrayMaxLength": null, )"
    R"("editorDisplayScale": 1, "editorDisplayPos": "Above", "editorLinkStyle": "StraightArrow", )"
    R"("editorDisplayColor": null, "editorAlwaysShow": false, "editorShowInWorld": true, )"
    R"("editorCutLongValues": true, "editorTextSuffix": null, "editorTextPrefix": null, )"
    R"("useForSmartColor": false, "exportToToc": false, "searchable": false)";

inline constexpr auto usualTileset =
    R"("embedAtlas": null, "tagsSourceEnumUid": null, "enumTags": [], "savedSelections": [], "cachedPixelData": null)";
inline constexpr auto usualLevel =
    R"("uid": 0, "worldX": 0, "worldY": 0, "worldDepth": 0, "useAutoIdentifier": false, "bgRelPath": null, )"
    R"("bgPos": null, "bgPivotX": 0.5, "bgPivotY": 0.5, "__smartColor": "#adadb5", "__bgPos": null, )"
    R"("externalRelPath": null, "__neighbours": [])";

} // namespace mattock::ldtk
