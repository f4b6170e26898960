// Strata for C99, and for any language that can call it. docs/c.md has an example.
//
// These hold for every function:
// - It fails by returning NULL, or a status other than STRATA_OK. Then it has changed no recipe,
//   and strata_message() names the cause. It throws nothing.
// - No pointer may be NULL, but for a job and what is freed. No pointer is kept.
// - Text is UTF-8 and ends with a zero. So do paths.
// - Any thread may call it at any time, on any handle that is not being freed.
// - What it returns belongs to the caller. A handle has a function that frees it. Text, lists and
//   meshes go to strata_free, which also frees all that they point to.

#ifndef STRATA_STRATA_H
#define STRATA_STRATA_H

#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define STRATA_C __attribute__((visibility("default")))
#elif defined(STRATA_BUILDING_CORE)
#define STRATA_C __declspec(dllexport)
#else
#define STRATA_C
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum strata_status {
    STRATA_OK = 0,
    STRATA_BAD_INPUT = 1,    ///< An argument, a recipe or an option is wrong.
    STRATA_SYSTEM_FAULT = 2, ///< A file, the disk or the memory failed.
    STRATA_CANCELLED = 3
} strata_status;

/// How this thread's last call ended, of those that can fail.
STRATA_C strata_status strata_last_status(void);
/// Why that call failed, on one line. If it did not, its warnings, a line for each, or "". The text
/// is the library's, and lasts until this thread's next such call.
STRATA_C const char* strata_message(void);
/// Such as "0.3.0". The text is the library's.
STRATA_C const char* strata_version(void);
/// Frees text, a list or a mesh.
STRATA_C void strata_free(const void* result);

/// A preset, a map, or what one index of a map stands for.
typedef struct strata_entry {
    const char* name;
    /// One sentence, or "".
    const char* help;
    /// In sRGB. Only a legend has colours.
    uint8_t red, green, blue;
} strata_entry;

/// A key of a recipe or of a list's tables, or an option of an export. No text is NULL.
typedef struct strata_setting {
    const char* key;
    /// How its value is written: "flag" (true or false), "integer", "real", "choice", "text",
    /// "size" (640x480), "color" (#2f6fb0) or "list" ([[KEY]] tables, as in a recipe file). In a
    /// list's tables also "pair" ([0, 25]) or "names" (["Sea", "Lake"]).
    const char* type;
    const char* group;
    const char* label;
    const char* help;
    const char* unit;
    /// With commas between them: a choice's values, or the keys of a list's tables.
    const char* choices;
    /// What is legal for a number, for each half of a size or pair, or for the length of a list.
    double least, most;
    /// The part of that which suits a slider.
    double slider_least, slider_most;
} strata_setting;

// Jobs ---------------------------------------------------------------------------------------

/// How work runs; it changes no result. NULL uses every core, and cannot be cancelled.
typedef struct strata_job strata_job;
/// Gets the share of slow work that is done, from 0 to 1: on any thread, and one call at a time for
/// each function at work. It may cancel the job.
typedef void (*strata_progress)(void* user, double share);

/// `threads` is at most 1024, and 0 uses every core. `progress` and `user` may be NULL, and are
/// kept.
STRATA_C strata_job* strata_job_new(int threads, strata_progress progress, void* user);
/// All work with this job, now or later, soon ends with STRATA_CANCELLED.
STRATA_C strata_status strata_job_cancel(strata_job* job);
STRATA_C void strata_job_free(strata_job* job);

// Recipes ------------------------------------------------------------------------------------

/// All that determines a world.
typedef struct strata_recipe strata_recipe;

/// The built-in recipes.
STRATA_C const strata_entry* strata_presets(size_t* count);
STRATA_C strata_recipe* strata_recipe_preset(const char* name);
/// Reads TOML. An error names the line.
STRATA_C strata_recipe* strata_recipe_parse(const char* text);
/// Reads a TOML file, or a PNG that Strata exported. Warns if that left out part of its recipe.
STRATA_C strata_recipe* strata_recipe_load(const char* path);
STRATA_C strata_recipe* strata_recipe_copy(const strata_recipe* recipe);
/// As `--close-up`: a new recipe for the square, `metres` wide, about a place in fractions of the
/// map.
STRATA_C strata_recipe* strata_recipe_close_up(const strata_recipe* recipe, double x, double y,
                                               double metres);
/// The recipe that a close-up was made of. Fails for one that is no close-up.
STRATA_C strata_recipe* strata_recipe_parent(const strata_recipe* recipe);
STRATA_C void strata_recipe_free(strata_recipe* recipe);

/// The whole recipe as TOML, which gives the same world in every later version. Fails if its
/// settings do not fit one another.
STRATA_C const char* strata_recipe_text(const strata_recipe* recipe);
/// Writes that text. If it fails, a file that was there stays as it was.
STRATA_C strata_status strata_recipe_save(const strata_recipe* recipe, const char* path);

/// Every key of this recipe: the plain settings, those of its bands and biomes, and the lists.
STRATA_C const strata_setting* strata_recipe_settings(const strata_recipe* recipe, size_t* count);
/// The keys of the tables of a list, such as "scatter". They are set only with the whole list.
STRATA_C const strata_setting* strata_list_settings(const char* list, size_t* count);
/// The value, as strata_recipe_set takes it.
STRATA_C const char* strata_recipe_get(const strata_recipe* recipe, const char* key);
/// As `--set KEY=VALUE`. A list is replaced whole. Settings are checked against one another, as
/// bands are for their order, only when the recipe is used.
STRATA_C strata_status strata_recipe_set(strata_recipe* recipe, const char* key, const char* value);

/// As `strata shader`: the noise of "height", "temperature" or "moisture" in "glsl" or "hlsl".
STRATA_C const char* strata_recipe_shader(const strata_recipe* recipe, const char* field,
                                          const char* language);

/// The options that strata_recipe_export takes.
STRATA_C const strata_setting* strata_export_options(size_t* count);
/// As `strata export`: writes the file `out` in the format of its extension, or a target's files
/// into the folder `out`. Each option is "KEY=VALUE", such as "map=height"; with none, `options`
/// may be NULL. No file is replaced until all are written. Warns of what it worked around.
STRATA_C strata_status strata_recipe_export(const strata_recipe* recipe, const char* out,
                                            const char* const* options, size_t count,
                                            const strata_job* job);

// Worlds -------------------------------------------------------------------------------------

/// A recipe made ready for sampling. It never changes, and regions of it join bit for bit.
typedef struct strata_world strata_world;

/// Sample (i, j) lies at ((x + i) / scale, (y + j) / scale) in map pixels; x runs east and y south.
/// It may reach past the map's edges. Each side is from 1 to 2^20, and the scale from 2^-20 to
/// 2^20.
typedef struct strata_region {
    int64_t x, y;
    int32_t width, height;
    double scale;
} strata_region;

typedef struct strata_measures {
    /// Of one map pixel.
    double pixel_metres;
    /// How far height 1 lies above height 0.
    double height_metres;
    /// Heights below this lie under the sea.
    double sea_level;
} strata_measures;

/// Bakes erosion and rivers, which may take seconds. While the last world of this recipe lives, the
/// next world and any export reuse those of its bakes that still fit. The world needs neither the
/// recipe nor the job afterwards.
STRATA_C strata_world* strata_world_new(const strata_recipe* recipe, const strata_job* job);
STRATA_C void strata_world_free(strata_world* world);
/// A copy of what it was made from, whose last world is this one.
STRATA_C strata_recipe* strata_world_recipe(const strata_world* world);
STRATA_C strata_status strata_world_measures(const strata_world* world, strata_measures* out);
/// The region that covers the whole map at this scale.
STRATA_C strata_status strata_world_whole(const strata_world* world, double scale,
                                          strata_region* out);

/// Sets `ready` to 1 if the region can be sampled without waiting for a bake. Otherwise it sets 0,
/// and threads of the world's own start on it, the last region asked for first. It never blocks,
/// and only an endless world ever sets 0.
STRATA_C strata_status strata_world_prepare(const strata_world* world, const strata_region* region,
                                            int* ready);

/// How one sample of a map lies in memory.
typedef enum strata_format {
    STRATA_NO_FORMAT = 0,
    STRATA_FLOAT = 1, ///< From 0 to 1.
    STRATA_BYTE = 2,  ///< An index into the map's legend, or one weight from 0 to 255.
    STRATA_RGB = 3,   ///< Three bytes of a colour.
    STRATA_RGBA = 4   ///< Four bytes, each a weight.
} strata_format;

/// Every map that this world has.
STRATA_C const strata_entry* strata_world_maps(const strata_world* world, size_t* count);
/// Fails with STRATA_NO_FORMAT.
STRATA_C strata_format strata_world_format(const strata_world* world, const char* map);
/// What a map's indices or colours stand for, which for most maps is nothing. For "objects", the
/// scatter rules.
STRATA_C const strata_entry* strata_world_legend(const strata_world* world, const char* map,
                                                 size_t* count);

/// Writes the samples of a map, in rows with no gaps and the top row first. The buffer has `bytes`
/// bytes, and must be aligned for its format; after a failure its contents are unspecified.
/// Weights reach `soft_borders` map pixels past a border, and for other maps it must be 0. Maps and
/// meshes of one chunk that a thread asks for in a row share their noise.
STRATA_C strata_status strata_world_map(const strata_world* world, const char* map,
                                        const strata_region* region, double soft_borders,
                                        void* buffer, size_t bytes, const strata_job* job);
/// The same, but as STRATA_RGB in the explorer's colours. Weights have none.
STRATA_C strata_status strata_world_picture(const strata_world* world, const char* map,
                                            const strata_region* region, void* buffer, size_t bytes,
                                            const strata_job* job);

/// A tree, a rock or the like.
typedef struct strata_object {
    /// In metres from the map's north-west corner: east, up and south.
    double x, y, z;
    /// In degrees, counter-clockwise from above.
    float rotation;
    float scale;
    /// An index into the legend of "objects".
    int32_t rule;
} strata_object;

/// Those from the region's first sample up to the one after its last, so that regions which join
/// neither lose nor repeat any.
STRATA_C const strata_object* strata_world_objects(const strata_world* world,
                                                   const strata_region* region, size_t* count,
                                                   const strata_job* job);

/// A place on the middle of a river's surface, in metres as an object's.
typedef struct strata_river_point {
    double x, y, z;
    float width, depth;
    /// The points of one river follow one another downstream, and have the same number.
    int32_t river;
} strata_river_point;

/// The straight pieces of river that start in the region, joined into lines.
STRATA_C const strata_river_point* strata_world_rivers(const strata_world* world,
                                                       const strata_region* region, size_t* count);

typedef enum strata_feature_kind {
    STRATA_PAD = 0,
    STRATA_ROAD = 1,
    STRATA_RIVER = 2,
    STRATA_LAKE = 3,
    STRATA_BORDER = 4,
    STRATA_BRIDGE = 5 ///< A stretch of a road, which also runs on over it.
} strata_feature_kind;

/// A place on the middle of a road or a river, or on an outline, in metres as an object's.
typedef struct strata_feature_point {
    double x, y, z;
    /// 0 for a pad, a lake or a border.
    float width;
    /// A strata_feature_kind, and its place in the recipe's list "feature", from 0.
    int32_t kind, feature;
    /// The points of one line follow one another, and have the same number.
    int32_t line;
} strata_feature_point;

/// The recipe's features as they were built, cut off at the region's edges. An outline ends where
/// it starts.
STRATA_C const strata_feature_point*
strata_world_features(const strata_world* world, const strata_region* region, size_t* count);

/// In metres from the region's first sample at height 0: x east, y up and z south.
typedef struct strata_mesh {
    size_t vertex_count, triangle_count;
    /// Three numbers a vertex. These four may be NULL if the counts are 0.
    const float* positions;
    const float* normals;
    /// Two a vertex, for a picture of the same region; (0, 0) is its top left corner.
    const float* uvs;
    /// Three a triangle, counter-clockwise from above.
    const uint32_t* indices;
} strata_mesh;

/// The ground, with a vertex for each sample; or, with a `max_error` above 0, as few as keep it
/// within that many metres. Each side of the region is from 2 to 4097. Regions that share a row or
/// a column of samples meet without a crack.
STRATA_C const strata_mesh* strata_world_mesh(const strata_world* world,
                                              const strata_region* region, double max_error,
                                              const strata_job* job);
/// The surfaces of the sea, the lakes and the rivers over that ground. It is empty where all is
/// dry.
STRATA_C const strata_mesh* strata_world_water(const strata_world* world,
                                               const strata_region* region, const strata_job* job);

#ifdef __cplusplus
}
#endif

#endif
