/* A settings file with as many species and foods as a world can have, and all else switched on. */
#ifndef SUPPORT_FULL_WEB_H
#define SUPPORT_FULL_WEB_H

#define FULL_WEB                                                                                   \
    "[scenario]\nmodel = web\ntitle = Full\n[world]\nmap = valley\n[season]\nlength = 40\n"        \
    "[grass]\nlike = food\nsites = 50\n[clover]\nlike = grass\n[berry]\nlike = grass\n"            \
    "[moss]\nlike = grass\n[hare]\nlike = prey\neats = grass, clover\nstart = 21\n"                \
    "[vole]\nlike = hare\neats = berry, moss\n[deer]\nlike = hare\n[grasshopper]\nlike = hare\n"   \
    "[fox]\nlike = predator\neats = hare, vole\nstart = 3\n[owl]\nlike = fox\n"                    \
    "[wolf]\nlike = fox\neats = deer, fox\n[shrew]\nlike = fox\neats = grasshopper\n"              \
    "[kelp]\nlike = grass\n[fern]\nlike = grass\n[reed]\nlike = grass\n[nut]\nlike = grass\n"      \
    "[ant]\nlike = hare\neats = kelp\n[bee]\nlike = ant\n[newt]\nlike = ant\n[toad]\nlike = ant\n" \
    "[cat]\nlike = fox\neats = ant, bee\n[dog]\nlike = cat\n[eel]\nlike = cat\n[bat]\nlike = "     \
    "cat\n"                                                                                        \
    "[disease]\nhost = hare\n"

#endif
