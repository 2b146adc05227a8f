; Installs Furiko for one user, so it needs no administrator. `pack` defines VERSION, FILES, REMOVALS, ICON and OUT.
; Settings, presets and unsaved work are in %LOCALAPPDATA%\Furiko, which nothing here touches.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define REGISTRATION "Software\Microsoft\Windows\CurrentVersion\Uninstall\Furiko"
!define FILE_TYPE "Furiko.Project"
!define OLDEST_BUILD 18362 ; Windows 10 version 1903, from which on a program can ask for UTF-8.

Name Furiko
BrandingText "Furiko ${VERSION}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Furiko"
InstallDirRegKey HKCU "${REGISTRATION}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 CompanyName "The Furiko project"
VIAddVersionKey /LANG=0 FileDescription "Furiko Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Furiko project, under the MIT licence"
VIAddVersionKey /LANG=0 ProductName Furiko

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\furiko.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Korean
!insertmacro MUI_LANGUAGE SimpChinese

LangString Manual ${LANG_ENGLISH} "Furiko Manual"
LangString Manual ${LANG_JAPANESE} "Furiko マニュアル (英語)"
LangString Manual ${LANG_KOREAN} "Furiko 설명서 (영어)"
LangString Manual ${LANG_SIMPCHINESE} "Furiko 手册 (英文)"
LangString Project ${LANG_ENGLISH} "Furiko project"
LangString Project ${LANG_JAPANESE} "Furiko プロジェクト"
LangString Project ${LANG_KOREAN} "Furiko 프로젝트"
LangString Project ${LANG_SIMPCHINESE} "Furiko 项目"
LangString Running ${LANG_ENGLISH} "Furiko is running. Save your work, close Furiko and any agent that uses it, and try again."
LangString Running ${LANG_JAPANESE} "Furiko が実行中です。作業を保存し、Furiko とそれを使うエージェントを終了してから、再試行してください。"
LangString Running ${LANG_KOREAN} "Furiko가 실행 중입니다. 작업을 저장하고 Furiko와 이를 사용하는 에이전트를 종료한 뒤 다시 시도하십시오."
LangString Running ${LANG_SIMPCHINESE} "Furiko 正在运行。请保存工作，关闭 Furiko 和使用它的代理，然后重试。"
LangString Closed ${LANG_ENGLISH} "Furiko cannot write to $INSTDIR. Choose a folder of your own."
LangString Closed ${LANG_JAPANESE} "$INSTDIR に書き込めません。別のフォルダーを選んでください。"
LangString Closed ${LANG_KOREAN} "$INSTDIR 폴더에 쓸 수 없습니다. 다른 폴더를 선택하십시오."
LangString Closed ${LANG_SIMPCHINESE} "无法写入 $INSTDIR 文件夹。请选择其他文件夹。"
LangString TooOld ${LANG_ENGLISH} "Furiko needs Windows 10 version 1903 or later. Install it anyway?"
LangString TooOld ${LANG_JAPANESE} "Furiko には Windows 10 バージョン 1903 以降が必要です。インストールを続けますか?"
LangString TooOld ${LANG_KOREAN} "Furiko를 사용하려면 Windows 10 버전 1903 이상이 필요합니다. 그래도 설치하시겠습니까?"
LangString TooOld ${LANG_SIMPCHINESE} "Furiko 需要 Windows 10 版本 1903 或更高版本。仍要安装吗？"

; A program that is running cannot be opened for writing. Both programs load this library.
!macro WaitUntilClosed FOLDER
    ${DoWhile} ${FileExists} "${FOLDER}\Qt6Core.dll"
        ClearErrors
        FileOpen $1 "${FOLDER}\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $1
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
            Abort "$(Running)"
        ${EndIf}
    ${Loop}
!macroend

!macro TellExplorer
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; That file types have changed.
!macroend

Section
    ${IfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    ${AndIf} ${Cmd} `MessageBox MB_YESNO|MB_ICONEXCLAMATION "$(TooOld)" /SD IDYES IDNO`
        Quit
    ${EndIf}
    !insertmacro WaitUntilClosed $INSTDIR

    ; The earlier version stays unless the new one has somewhere to go.
    ClearErrors
    CreateDirectory $INSTDIR
    GetTempFileName $1 $INSTDIR
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "$(Closed)" /SD IDOK
        Abort "$(Closed)"
    ${EndIf}
    Delete $1

    ; An earlier version knows best which files are its own.
    ReadRegStr $0 HKCU "${REGISTRATION}" InstallLocation
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\uninstall.exe"
        !insertmacro WaitUntilClosed $0
        ExecWait '"$0\uninstall.exe" /S _?=$0'
        Delete "$0\uninstall.exe"
        RMDir $0
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath $DOCUMENTS ; Furiko starts there, so that no dialog offers to save into its own folder.
    CreateDirectory "$SMPROGRAMS\Furiko"
    CreateShortcut "$SMPROGRAMS\Furiko\Furiko.lnk" "$INSTDIR\furiko.exe"
    CreateShortcut "$SMPROGRAMS\Furiko\$(Manual).lnk" "$INSTDIR\manual\README.html"

    WriteRegStr HKCU "Software\Classes\.furiko" "" "${FILE_TYPE}"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(Project)"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\furiko.exe,0"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\furiko.exe" "%1"'
    !insertmacro TellExplorer

    WriteRegStr HKCU "${REGISTRATION}" DisplayName Furiko
    WriteRegStr HKCU "${REGISTRATION}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${REGISTRATION}" DisplayIcon "$INSTDIR\furiko.exe,0"
    WriteRegStr HKCU "${REGISTRATION}" Publisher "The Furiko project"
    WriteRegStr HKCU "${REGISTRATION}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${REGISTRATION}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${REGISTRATION}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${REGISTRATION}" NoModify 1
    WriteRegDWORD HKCU "${REGISTRATION}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${REGISTRATION}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed $INSTDIR
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR

    Delete "$SMPROGRAMS\Furiko\Furiko*.lnk"
    RMDir "$SMPROGRAMS\Furiko"

    ReadRegStr $0 HKCU "Software\Classes\.furiko" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "Software\Classes\.furiko"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
    DeleteRegKey HKCU "${REGISTRATION}"
    !insertmacro TellExplorer
SectionEnd
