# Runs the check of the folders' order on trees of one file each, made in SCRATCH.

# expect(SOURCE INCLUDE FAULT), where FAULT is empty for an include that is allowed.
function(expect source include fault)
    file(REMOVE_RECURSE ${SCRATCH})
    file(WRITE ${SCRATCH}/${source} "#include ${include}\n")
    execute_process(COMMAND ${CMAKE_COMMAND} -DMATTOCK_ROOT=${SCRATCH}
        -P ${CMAKE_CURRENT_LIST_DIR}/../../scripts/cmake/folder_order.cmake
        RESULT_VARIABLE status ERROR_VARIABLE report)
    if(fault STREQUAL "" AND NOT status EQUAL 0)
        message(SEND_ERROR "${source} may include ${include}, but: ${report}")
    elseif(NOT fault STREQUAL "" AND (status EQUAL 0 OR NOT report MATCHES "${source}.*${fault}"))
        message(SEND_ERROR "${source} including ${include} should fail with '${fault}', but: ${report}")
    endif()
endfunction()

expect(model/map/a.cpp [["model/map/b.h"]] "")
expect(model/map/a.cpp [["model/grid/b.h"]] "")
expect(model/grid/a.h [["model/map/b.h"]] "not from an earlier row")
expect(model/map/a.cpp [["../art/b.h"]] "not from an earlier row")
expect(model/unlisted/a.cpp <vector> "has no row")
expect(model/exchange/tiled/a.cpp <QImage> "")
expect(model/files/json/a.cpp <QString> "without Qt")
expect(generators/game/a.cpp [["model/game/content/b.h"]] "")
expect(generators/passes/a.cpp [["model/game/content/b.h"]] "without model/game")
expect(model/files/json/a.cpp [["generators/core/b.h"]] "without generators")
