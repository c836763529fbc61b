/* Usage: replay_catalogue FOLDER
 * Asks the library for each level in the catalogue.tsv that catalogue_kits wrote there, and compares its
 * hash. It is plain C99, so that it builds wherever the library does. */

#include <inttypes.h>
#include <mattock.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* hashText of model/grid/rng.h. */
static uint64_t hashOf(const char* text)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *text != '\0'; ++text) {
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    }
    hash = (hash ^ (hash >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ (hash >> 27)) * UINT64_C(0x94d049bb133111eb);
    return hash ^ (hash >> 31);
}

static void giveUp(const char* name, const char* cause)
{
    printf("replay_catalogue: %s: %s\n", name, cause);
    exit(EXIT_FAILURE);
}

/* A zero byte follows what it gives. */
static char* readFile(const char* folder, const char* name, size_t* size)
{
    char path[4096];
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path) {
        giveUp(folder, "is too long a path");
    }
    FILE* file = fopen(path, "rb");
    const long length = file != NULL && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char* bytes = length >= 0 ? calloc((size_t)length + 1, 1) : NULL;
    *size = (size_t)length;
    if (bytes == NULL || fseek(file, 0, SEEK_SET) != 0 || fread(bytes, 1, *size, file) != *size
        || fclose(file) != 0) {
        giveUp(path, "cannot be read");
    }
    return bytes;
}

static mattock_kit* openKit(const char* folder, const char* name)
{
    size_t size = 0;
    char* bytes = readFile(folder, name, &size);
    char* error = NULL;
    mattock_kit* kit = mattock_open(bytes, size, &error);
    free(bytes);
    if (kit == NULL) {
        giveUp(name, error);
    }
    return kit;
}

/* Null if the level is as expected, or else what is wrong, which may be left in `error`. */
static const char* faultOf(const mattock_kit* kit, const char* request, const char* expected, char** error)
{
    mattock_level* level = mattock_generate(kit, request, error);
    if (level == NULL) {
        return *error;
    }
    const int isSame = hashOf(mattock_level_json(level)) == strtoull(expected, NULL, 16);
    mattock_release(level);
    return isSame ? NULL : "it is another level than the catalogue's";
}

/* A failure is an exception inside the library, and each system unwinds those in its own way. */
static void requireRefusal(const mattock_kit* kit)
{
    char* answer = mattock_generate_json(kit, "{\"preset\": \"no-such\", \"seed\": \"1\"}");
    if (answer == NULL || strstr(answer, "no preset named 'no-such'") == NULL) {
        giveUp("a bad request", "it got no sentence");
    }
    mattock_free(answer);
}

int main(int argc, char** argv)
{
    if (argc != 2) {
        giveUp("usage", "replay_catalogue FOLDER");
    }
    size_t size = 0;
    char* lines = readFile(argv[1], "catalogue.tsv", &size);
    const char* openName = "";
    mattock_kit* kit = NULL;
    int levels = 0;
    int faults = 0;
    for (const char* name = strtok(lines, "\t"); name != NULL; name = strtok(NULL, "\t"), ++levels) {
        const char* request = strtok(NULL, "\t");
        const char* expected = strtok(NULL, "\n");
        if (expected == NULL) {
            giveUp("catalogue.tsv", "its last line is cut short");
        }
        if (strcmp(name, openName) != 0) {
            mattock_close(kit);
            kit = openKit(argv[1], name);
            openName = name;
            requireRefusal(kit);
        }
        char* error = NULL;
        const char* fault = faultOf(kit, request, expected, &error);
        if (fault != NULL) {
            printf("%s %s: %s\n", name, request, fault);
            ++faults;
        }
        mattock_free(error);
    }
    mattock_close(kit);
    free(lines);
    printf("%d of %d levels are the catalogue's\n", levels - faults, levels);
    return levels > 0 && faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
