#include "vts/vtube_defaults.h"

#include <nlohmann/json.hpp>

namespace furiko {

Json defaultVtube()
{
    return Json::parse(R"({
    "Version": 1, "Name": "", "ModelID": "",
    "FileReferences": {"Icon": "", "Model": "", "IdleAnimation": "", "IdleAnimationWhenTrackingLost": ""},
    "SavedModelPosition": {
        "Position": {"x": 0.0, "y": 0.0, "z": 0.0},
        "Rotation": {"x": 0.0, "y": 0.0, "z": 0.0, "w": 1.0},
        "Scale": {"x": 1.0, "y": 1.0, "z": 1.0}},
    "ModelPositionMovement": {
        "Use": true, "X": 6, "Y": 8, "Z": 11, "SmoothingX": 10, "SmoothingY": 10, "SmoothingZ": 10},
    "ItemSettings": {
        "OnlyMoveWhenPinned": false, "AllowNormalHotkeyTriggers": true,
        "Multiplier_HeadAngleX": 1.0, "Multiplier_HeadAngleY": 1.0, "Multiplier_HeadAngleZ": 1.0,
        "Shift_HeadAngleX": 0.0, "Shift_HeadAngleY": 0.0,
        "Smoothing_HeadAngleX": 15.0, "Smoothing_HeadAngleY": 15.0, "Smoothing_HeadAngleZ": 15.0},
    "PhysicsSettings": {
        "Use": true, "UseLegacyPhysics": false, "Live2DPhysicsFPS": 3,
        "PhysicsStrength": 50, "WindStrength": 0, "DraggingPhysicsStrength": 0},
    "GeneralSettings": {
        "TimeUntilTrackingLostIdleAnimation": 0.0, "WorkshopSharingForbidden": true,
        "EnableExpressionSaving": true},
    "ParameterSettings": [],
    "Hotkeys": [],
    "HotkeySettings": {
        "UseOnScreenHotkeys": false, "UseKeyboardHotkeys": true, "SendOnScreenHotkeysToPC": true,
        "OnScreenHotkeyAlpha": 75},
    "ArtMeshDetails": {
        "ArtMeshesExcludedFromPinning": [], "ArtMeshesThatDeleteItemsOnDrop": [],
        "ArtMeshSceneLightingMultipliers": [], "ArtMeshMultiplyAndScreenColors": [],
        "ModelArtMeshGroups": []},
    "ParameterCustomization": {"ParametersExcludedFromVNetSmoothing": []},
    "PhysicsCustomizationSettings": {
        "PhysicsMultipliersPerPhysicsGroup": [], "WindMultipliersPerPhysicsGroup": [],
        "DraggingPhysicsMultipliersPerPhysicsGroup": []},
    "FolderInfo": {"HotkeyFolders": [], "ConfigItemFolders": []},
    "SavedActiveExpressions": []})");
}

Json defaultVtubeMapping()
{
    return Json::parse(R"({
    "Folder": "", "Name": "", "Input": "",
    "InputRangeLower": 0.0, "InputRangeUpper": 1.0, "OutputRangeLower": 0.0, "OutputRangeUpper": 1.0,
    "ClampInput": false, "ClampOutput": false, "UseBlinking": false, "UseBreathing": false,
    "OutputLive2D": "", "Smoothing": 0, "Minimized": false})");
}

Json defaultVtubeHotkey()
{
    return Json::parse(R"({
    "HotkeyID": "", "Name": "", "Action": "", "File": "", "Folder": "",
    "Triggers": {"Trigger1": "", "Trigger2": "", "Trigger3": "", "ScreenButton": -1},
    "IsGlobal": true, "IsActive": true, "Minimized": false, "StopsOnLastFrame": false,
    "DeactivateAfterKeyUp": false, "DeactivateAfterSeconds": false, "DeactivateAfterSecondsAmount": 10.0,
    "FadeSecondsAmount": 0.5, "OnScreenHotkeyColor": {"r": 1.0, "g": 1.0, "b": 1.0, "a": 1.0}})");
}

} // namespace furiko
