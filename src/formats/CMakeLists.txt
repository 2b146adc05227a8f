find_package(GIF 5.2 REQUIRED GLOBAL)
find_package(ICU REQUIRED COMPONENTS uc i18n GLOBAL)
find_package(libzip REQUIRED GLOBAL)
find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(Pictures REQUIRED IMPORTED_TARGET GLOBAL lcms2 libisal liblzf libturbojpeg libwebp vpx)
pkg_check_modules(Sounds REQUIRED IMPORTED_TARGET GLOBAL sndfile>=1.1)
find_package(PNG 1.6 REQUIRED GLOBAL)
find_package(pugixml REQUIRED GLOBAL)
find_package(utf8cpp REQUIRED)
find_package(ZLIB REQUIRED GLOBAL)

furiko_module(formats
    USES document
    LIBRARIES GIF::GIF ICU::i18n ICU::uc libzip::zip PkgConfig::Pictures PkgConfig::Sounds PNG::PNG pugixml::pugixml ZLIB::ZLIB
        $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
target_link_libraries(furiko_formats PUBLIC nlohmann_json::nlohmann_json)
