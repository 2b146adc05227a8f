# What `cmake --install` installs, and the Debian package that CPack makes of it.

include(GNUInstallDirs)
string(TOLOWER "${CMAKE_INSTALL_DATAROOTDIR}/doc/${PROJECT_NAME}" docs)

install(TARGETS furiko-cli)
install(FILES README.md CHANGELOG.md LICENSE THIRD_PARTY.md DESTINATION "${docs}")
install(FILES LICENSE DESTINATION "${docs}" RENAME copyright)
install(DIRECTORY docs DESTINATION "${docs}")

# These are compiled into the programs, so their licences go with them.
foreach(package libboost1.74-dev libcli11-dev libeigen3-dev libexpected-dev libfast-float-dev libstb-dev libutfcpp-dev libxxhash-dev nlohmann-json3-dev)
    install(FILES "/usr/share/doc/${package}/copyright" DESTINATION "${docs}/licences" RENAME "${package}.txt" OPTIONAL)
endforeach()

if(FURIKO_EDITOR)
    install(TARGETS furiko BUNDLE DESTINATION .)
endif()
if(FURIKO_EDITOR AND LINUX)
    set(id org.furiko.Furiko)
    set(data "${CMAKE_INSTALL_DATADIR}")
    install(FILES resources/desktop/${id}.desktop DESTINATION "${data}/applications")
    install(FILES resources/desktop/${id}.metainfo.xml DESTINATION "${data}/metainfo")
    install(FILES resources/desktop/${id}.mime.xml DESTINATION "${data}/mime/packages" RENAME ${id}.xml)
    install(FILES resources/icons/furiko.svg DESTINATION "${data}/icons/hicolor/scalable/apps" RENAME ${id}.svg)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME furiko)
set(CPACK_PACKAGE_CONTACT "The Furiko project")
set(CPACK_PACKAGE_DESCRIPTION "Tune the physics of hair and cloth, rig layered art, and export for Cubism runtimes.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk, qt6-translations-l10n")
include(CPack)
