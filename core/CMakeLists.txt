add_library(strata_core STATIC)
add_library(strata::core ALIAS strata_core)
strata_sources(strata_core base space noise drawing)
strata_sources(strata_core COLD recipe)
strata_sources(strata_core water planet)
strata_sources(strata_core features)
strata_sources(strata_core world steps)
strata_sources(strata_core products)
strata_sources(strata_core export outputs/export.cpp outputs/output_table.cpp
  outputs/engines outputs/mesh outputs/raster c_api)
strata_sources(strata_core COLD outputs/tiled)
strata_compile_alone(noise/sample.cpp noise/solid_sample.cpp
  outputs/raster/stb_writer.cpp outputs/raster/deflate.cpp)
# Highway includes each of these once for each instruction set, unless there is only one.
if(NOT CMAKE_CXX_FLAGS MATCHES HWY_COMPILE_ONLY_STATIC)
  strata_compile_alone(space/blur.cpp space/taps.cpp water/gullies.cpp water/river_blocks.cpp
    world/slope.cpp products/level/normals.cpp products/level/tent.cpp products/pictures/shade.cpp
    products/styles/styles.cpp features/pull.cpp)
endif()

file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/presets/*.toml)
strata_embed(strata_core embedded_presets ${presets})
file(GLOB engine_scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/engines/*)
strata_embed(strata_core embedded_engine_scripts ${engine_scripts})

target_include_directories(strata_core PUBLIC include PRIVATE .)
target_compile_features(strata_core PUBLIC cxx_std_20)
target_compile_definitions(strata_core PRIVATE STRATA_BUILDING_CORE ${STRATA_HIGHWAY_TARGETS})
set(dependencies
  deps::fast_float
  deps::fmt deps::highway deps::isal deps::pugixml deps::rapidjson deps::spng deps::stb
  deps::tomlplusplus deps::utf8proc deps::xxhash deps::zlib Threads::Threads)
target_link_libraries(strata_core PRIVATE ${dependencies})
# The same objects go into the installed library, and into engines' plug-ins.
set_target_properties(strata_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(strata_core PRIVATE -fno-semantic-interposition)
  # Interleaves the kernels' long chains of arithmetic, which g++ does not do on x86 by itself.
  set(STRATA_KERNEL_OPTIONS "-fschedule-insns;-fsched-pressure" CACHE STRING "For the noise kernels")
  set_source_files_properties(noise/sample.cpp noise/solid_sample.cpp
    PROPERTIES COMPILE_OPTIONS "${STRATA_KERNEL_OPTIONS}")
endif()

# With UBSan's checks, each of these takes many minutes to compile. ASan still watches them.
if(CMAKE_CXX_FLAGS MATCHES "sanitize=.*undefined")
  set_property(SOURCE noise/sample.cpp noise/solid_sample.cpp products/styles/styles.cpp
    APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=undefined,float-cast-overflow)
endif()

# The program and the tests also see the headers that are not installed.
add_library(strata_internals INTERFACE)
target_include_directories(strata_internals INTERFACE .)
target_link_libraries(strata_internals INTERFACE strata::core deps::fmt)

# Only the program reads picture files, so a game's library needs none of their decoders.
if(STRATA_APP)
  add_library(strata_import STATIC)
  strata_sources(strata_import import)
  target_link_libraries(strata_import PUBLIC strata_internals PRIVATE deps::spng)
  foreach(name IN ITEMS openexr turbojpeg)
    if(TARGET deps::${name})
      target_link_libraries(strata_import PRIVATE deps::${name})
      string(TOUPPER STRATA_HAS_${name} macro)
      target_compile_definitions(strata_import PUBLIC ${macro})
    else()
      message(STATUS "${name} was not found, so its files cannot be imported")
    endif()
  endforeach()
endif()

# GDAL takes longer to load than the window to open, so it is in a module of its own.
if(STRATA_APP AND TARGET deps::gdal)
  add_library(strata_gdal MODULE)
  strata_sources(strata_gdal COLD gdal)
  target_include_directories(strata_gdal PRIVATE . include)
  target_link_libraries(strata_gdal PRIVATE deps::fmt deps::gdal deps::proj deps::tiff)
  set_target_properties(strata_gdal PROPERTIES
    PREFIX "" CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  include(GNUInstallDirs)
  install(TARGETS strata_gdal DESTINATION ${CMAKE_INSTALL_LIBDIR}/strata COMPONENT program)
  file(RELATIVE_PATH folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/strata)
  target_compile_definitions(strata_import
    PUBLIC STRATA_GDAL_MODULE="strata_gdal.so" PRIVATE STRATA_GDAL_FOLDER="${folder}")
  target_link_libraries(strata_import PRIVATE ${CMAKE_DL_LIBS})
  add_dependencies(strata_import strata_gdal)
elseif(STRATA_APP)
  message(STATUS "GDAL was not found, so most elevation data cannot be imported")
endif()

# Without GDAL, libtiff reads a TIFF. With it, only the tests use this, to compare the two.
if(STRATA_APP AND tiff_VERSION VERSION_GREATER_EQUAL 4.5)
  add_library(strata_tiff_reader STATIC EXCLUDE_FROM_ALL)
  strata_sources(strata_tiff_reader COLD tiff)
  target_link_libraries(strata_tiff_reader PRIVATE strata_internals deps::pugixml deps::tiff)
  target_compile_definitions(strata_tiff_reader INTERFACE STRATA_HAS_TIFF)
  if(NOT TARGET deps::gdal)
    target_link_libraries(strata_import PRIVATE strata_tiff_reader)
  endif()
endif()

# The same goes for the libraries that set type and make polygons.
if(STRATA_APP)
  add_library(strata_print STATIC)
  target_link_libraries(strata_print PUBLIC strata_internals)
  if(TARGET deps::geos AND TARGET deps::pangocairo)
    strata_sources(strata_print COLD outputs/print/sheet outputs/print/vector)
    target_link_libraries(strata_print PRIVATE deps::geos deps::pangocairo deps::rapidjson)
    target_compile_definitions(strata_print PUBLIC STRATA_HAS_PRINT PRIVATE GEOS_USE_ONLY_R_API)
  else()
    target_sources(strata_print PRIVATE outputs/print/no_print.cpp)
    message(STATUS "GEOS or Pango was not found, so sheets, SVG and GeoJSON cannot be exported")
  endif()
endif()

# A browser has no shared libraries.
if(NOT EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/install_core.cmake)
  strata_install_core(${dependencies})
endif()
