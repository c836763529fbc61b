/* Prints the size of the first level of the kit on its standard input, and why there is none at depth 99. */

#include <mattock.h>
#include <stdio.h>

int main(void)
{
    static char bytes[1 << 20];
    mattock_kit* kit = mattock_open(bytes, fread(bytes, 1, sizeof bytes, stdin), NULL);
    mattock_level* level = mattock_generate(kit, "{\"campaign\": \"trip\", \"depth\": 1}", NULL);
    char* refusal = mattock_generate_json(kit, "{\"campaign\": \"trip\", \"depth\": 99}");
    printf("%dx%d %s\n", mattock_width(level), mattock_height(level), refusal);
    mattock_free(refusal);
    mattock_release(level);
    mattock_close(kit);
    return 0;
}
