#include "gdal/confinement.hpp"

#include <fstream>
#include <list>
#include <map>
#include <mutex>

#include <cpl_conv.h>
#include <cpl_http.h>
#include <cpl_vsi.h>
#include <gdal_frmts.h>
#include <ogr_srs_api.h>
#include <proj.h>
#include <tiffio.h>

namespace strata::gdal {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view lent_folders = "/lent/";

struct Loans {
    std::mutex mutex;
    std::map<std::string, fs::path> files;
    int count = 0;
};

Loans& loans() {
    static Loans all;
    return all;
}

/// Empty unless it is lent.
fs::path lent_as(const char* name) {
    const std::lock_guard lock(loans().mutex);
    const auto found = loans().files.find(name);
    return found != loans().files.end() ? found->second : fs::path();
}

std::ifstream& stream_of(void* file) {
    return *static_cast<std::ifstream*>(file);
}

void fill_in_lent_files(VSIFilesystemPluginCallbacksStruct& calls) {
    calls.stat = [](void*, const char* name, VSIStatBufL* status, int) {
        std::error_code problem;
        status->st_size = static_cast<std::int64_t>(fs::file_size(lent_as(name), problem));
        status->st_mode = S_IFREG;
        return problem ? -1 : 0;
    };
    calls.open = [](void*, const char* name, const char* access) -> void* {
        const fs::path file = lent_as(name);
        const bool reads = std::string_view(access).find_first_of("wa+") == std::string_view::npos;
        return reads && !file.empty() ? new std::ifstream(file, std::ios::binary) : nullptr;
    };
    calls.tell = [](void* file) -> vsi_l_offset {
        return stream_of(file).rdbuf()->pubseekoff(0, std::ios::cur);
    };
    calls.seek = [](void* file, vsi_l_offset offset, int from) {
        const auto start = from == SEEK_SET   ? std::ios::beg
                           : from == SEEK_CUR ? std::ios::cur
                                              : std::ios::end;
        stream_of(file).clear();
        return stream_of(file).seekg(static_cast<std::streamoff>(offset), start) ? 0 : -1;
    };
    calls.read = [](void* file, void* bytes, std::size_t size, std::size_t count) -> std::size_t {
        stream_of(file).read(static_cast<char*>(bytes), static_cast<std::streamsize>(size * count));
        return size > 0 ? stream_of(file).gcount() / size : 0;
    };
    calls.eof = [](void* file) { return stream_of(file).eof() ? 1 : 0; };
    calls.close = [](void* file) {
        delete &stream_of(file);
        return 0;
    };
}

/// All of GDAL's file systems become ours, but for those that unpack what another one holds.
void confine_files() {
    // An old .prj may name a state plane by its number, which GDAL looks up in a table of its own.
    if (const char* table = CPLFindFile("gdal", "stateplane.csv")) {
        loans().files[table] = table;
    }
    // GDAL keeps pointers to these. The first stands for the disk, and it lists the second nowhere.
    static std::list<std::string> prefixes = {"", "/vsicurl?"};
    const CPLStringList listed(VSIGetFileSystemsPrefixes());
    prefixes.insert(prefixes.end(), listed.List(), listed.List() + listed.size());
    VSIFilesystemPluginCallbacksStruct* calls = VSIAllocFilesystemPluginCallbacksStruct();
    fill_in_lent_files(*calls);
    for (const std::string& prefix : prefixes) {
        if (prefix != "/vsizip/" && prefix != "/vsigzip/" && prefix != "/vsimem/") {
            VSIInstallPluginHandler(prefix.c_str(), calls);
        }
    }
    VSIFreeFilesystemPluginCallbacksStruct(calls);
    CPLHTTPSetFetchCallback(
        [](auto...) {
            auto* refusal = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
            refusal->nStatus = 1;
            return refusal;
        },
        nullptr);
}

/// A callback that only fails.
template <class Result, class... Arguments>
void deny(Result (*&callback)(Arguments...)) {
    callback = [](Arguments...) { return Result(); };
}

/// PROJ opens files by itself. It keeps its database, and needs no grid to measure a map.
void confine_projections() {
    OSRSetPROJEnableNetwork(0);
    proj_context_set_enable_network(nullptr, 0);
    if (const char* database = proj_context_get_database_path(nullptr)) {
        proj_context_set_database_path(nullptr, std::string(database).c_str(), nullptr, nullptr);
    }
    // GDAL makes a context for each thread, and shows it to no one. That inherits this callback.
    const auto deny_files = [](PJ_CONTEXT* context, const char*, void*) -> const char* {
        PROJ_FILE_API none{.version = 1};
        [](auto&... callbacks) {
            (deny(callbacks), ...);
        }(none.open_cbk, none.read_cbk, none.write_cbk, none.seek_cbk, none.tell_cbk,
          none.close_cbk, none.exists_cbk, none.mkdir_cbk, none.unlink_cbk, none.rename_cbk);
        proj_context_set_fileapi(context, &none, nullptr);
        return nullptr;
    };
    proj_context_set_file_finder(nullptr, deny_files, nullptr);
}

/// Has PROJ look for a file, which is then the last that it may on this thread.
void confine_this_thread() {
    OGRSpatialReferenceH none = OSRNewSpatialReference(nullptr);
    OSRImportFromProj4(none, "+init=none:0");
    OSRRelease(none);
}

GDALDriverH start() {
    CPLSetErrorHandler(CPLQuietErrorHandler);
    TIFFSetWarningHandler(nullptr);
    TIFFSetErrorHandler(nullptr);
    GDALSetCacheMax64(std::int64_t{128} << 20);
    for (const auto add_driver :
         {GDALRegister_GTiff, GDALRegister_HFA, GDALRegister_AAIGrid, GDALRegister_DTED,
          GDALRegister_PNG, GDALRegister_JPEG, GDALRegister_SRTMHGT, GDALRegister_USGSDEM,
          GDALRegister_EHdr, GDALRegister_MEM}) {
        add_driver();
    }
    GDALDriverH memory = GDALGetDriverByName("MEM");
    GDALDeregisterDriver(memory);
    confine_files();
    confine_projections();
    return memory;
}

} // namespace

GDALDriverH memory_driver() {
    static GDALDriverH driver = start();
    return driver;
}

LentFile::LentFile(const GeoFile& file) {
    memory_driver();
    confine_this_thread();
    const std::lock_guard lock(loans().mutex);
    // GDAL remembers what an archive holds by its name, so no name is used twice.
    folder_ = fmt::format("{}{}/", lent_folders, ++loans().count);
    name_ = folder_ + (file.zipped ? "tiles.zip" : file.path.filename().string());
    loans().files[name_] = file.path;
    for (const fs::path& sidecar : file.sidecars) {
        loans().files[folder_ + sidecar.filename().string()] = sidecar;
    }
}

LentFile::~LentFile() {
    const std::lock_guard lock(loans().mutex);
    std::erase_if(loans().files, [&](const auto& loan) { return loan.first.starts_with(folder_); });
}

std::string complaint() {
    const std::string text = CPLGetLastErrorMsg();
    // The names that it is given mean nothing to the user, and come first.
    const std::size_t cause = text.find(": ", text.rfind(lent_folders));
    return cause == std::string::npos ? text : text.substr(cause + 2);
}

} // namespace strata::gdal
