# cmake -D LUPDATE=<program> -D WORK=<folder> [-D CHECK=ON] -P Translations.cmake
#
# Brings the translations up to date with the sources. With CHECK it changes none, and fails unless they
# already are, with every text translated.

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/.." ABSOLUTE)

# lupdate reads a copy, in which the texts of the Qt-free modules are marked in its own way.
file(REMOVE_RECURSE "${WORK}/src" "${WORK}/include")
file(GLOB_RECURSE sources RELATIVE "${root}" "${root}/src/*.cpp" "${root}/src/*.h" "${root}/include/*.h")
foreach(source IN LISTS sources)
    file(READ "${root}/${source}" text)
    string(REPLACE "FURIKO_TEXT(" "QT_TRANSLATE_NOOP(\"Furiko\", " text "${text}")
    file(WRITE "${WORK}/${source}" "${text}")
endforeach()

file(GLOB catalogs "${root}/resources/translations/*.ts")
foreach(catalog IN LISTS catalogs)
    set(updated "${WORK}/updated.ts")
    file(COPY_FILE "${catalog}" "${updated}")
    execute_process(
        COMMAND "${LUPDATE}" -silent -locations none -no-obsolete -I "${WORK}/src/editor" "${WORK}/src" "${WORK}/include"
                -ts "${updated}"
        COMMAND_ERROR_IS_FATAL ANY)
    file(READ "${catalog}" before)
    file(READ "${updated}" after)
    if(NOT CHECK)
        file(COPY_FILE "${updated}" "${catalog}")
    elseif(after MATCHES "type=\"unfinished\"" OR NOT after STREQUAL before)
        message(FATAL_ERROR "${catalog} has untranslated or outdated texts: run ./dev translations, and fill them in")
    endif()
endforeach()
