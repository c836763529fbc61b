/* Usage: native KIT
 * For each request on a line of its input, prints the milliseconds until the level is made, and until its two
 * files are written too. bench.ts times the same calls in WebAssembly. */
#include <mattock.h>
#include <stdio.h>
#include <time.h>

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return ((double)now.tv_sec * 1e3) + ((double)now.tv_nsec / 1e6);
}

int main(int argc, char** argv)
{
    static char bytes[1 << 24];
    char request[1024];
    char* error = NULL;
    FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    mattock_kit* kit = mattock_open(bytes, file ? fread(bytes, 1, sizeof bytes, file) : 0, &error);
    while (!error && fgets(request, sizeof request, stdin)) {
        const double start = milliseconds();
        mattock_level* level = mattock_generate(kit, request, &error);
        const double made = milliseconds();
        mattock_level_json(level);
        mattock_art_json(level);
        printf("%f %f\n", made - start, milliseconds() - start);
        mattock_release(level);
    }
    if (error) {
        fprintf(stderr, "%s\n", error);
    }
    return error ? 1 : 0;
}
