find_package(libzip REQUIRED GLOBAL)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG 1.6 REQUIRED GLOBAL)
find_package(pugixml REQUIRED GLOBAL)
find_package(utf8cpp REQUIRED)
find_package(ZLIB REQUIRED)

furiko_module(formats
    SOURCES
        apng.cpp archive.cpp art_files.cpp cmo3_archive.cpp cmo3_reader.cpp cmo3_writer.cpp cubism_json.cpp
        files.cpp group_json.cpp json_file.cpp json_node.cpp json_tidy.cpp live2d_kind.cpp moc3_file.cpp
        moc3_keys.cpp moc3_reader.cpp moc3_sections.cpp moc3_writer.cpp model3.cpp model_loader.cpp
        motion3_reader.cpp motion3_writer.cpp open.cpp open_raster.cpp physics3_reader.cpp physics3_writer.cpp
        physics_link.cpp platform.cpp png.cpp preset_library.cpp project.cpp project_model.cpp
        project_recipes.cpp psd_pixels.cpp psd_reader.cpp recipe_json.cpp runtime_folder.cpp take_files.cpp
        text_decoding.cpp trace_csv.cpp
    USES document
    LIBRARIES libzip::zip PNG::PNG pugixml::pugixml ZLIB::ZLIB $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
target_link_libraries(furiko_formats PUBLIC nlohmann_json::nlohmann_json)
