#include "model/pixels/picture.h"

#include "model/limits.h"

#include <memory>
#include <new>

// Private copies, which cannot clash with those of a game that links the runtime.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_FAILURE_STRINGS
#include <stb_image.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <mutex>

namespace mattock {

std::string rgbaBytesOf(const Picture& picture)
{
    std::string bytes(picture.cells().size() * 4, '\0');
    for (std::size_t at = 0; const Pixel pixel : picture.cells()) {
        for (const int channel : channelsOf(pixel)) {
            bytes[at++] = static_cast<char>(channel);
        }
    }
    return bytes;
}

Picture decodePng(std::string_view png)
{
    Size size;
    // Read at 8 bits, a deep picture would be rounded down, where Qt rounds it to the nearest.
    const std::unique_ptr<stbi_us, decltype(&stbi_image_free)> deep{
        stbi_load_16_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                                 static_cast<int>(std::min(png.size(), limits::fileBytes)), &size.width,
                                 &size.height, nullptr, 4),
        stbi_image_free};
    Picture picture{deep ? size : Size{}};
    for (const stbi_us* next = deep.get(); Pixel & pixel : picture.cells()) {
        PixelChannels channels{};
        std::ranges::generate(channels, [&next] { return (*next++ + 128) / 257; });
        pixel = pixelOf(channels);
    }
    return picture;
}

std::string encodePng(const Picture& picture)
{
    // Trying each filter on each row takes most of the time, and sprites pack best with none.
    static std::once_flag configured;
    std::call_once(configured, [] { stbi_write_force_png_filter = 0; });
    int length = 0;
    const std::unique_ptr<unsigned char, decltype(&stbi_image_free)> png{
        stbi_write_png_to_mem(reinterpret_cast<const unsigned char*>(rgbaBytesOf(picture).data()), 0,
                              picture.width(), picture.height(), 4, &length),
        stbi_image_free};
    if (!png) {
        throw std::bad_alloc{};
    }
    return {png.get(), png.get() + length};
}

} // namespace mattock
