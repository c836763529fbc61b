// Runs an assembly as Godot 4 runs a game's: from memory, in a context of its own, and from another folder.

using System;
using System.IO;
using System.Runtime.Loader;

string path = Path.GetFullPath(args[0]);
AppContext.SetData("APP_CONTEXT_BASE_DIRECTORY", Path.GetDirectoryName(path));
var context = new AssemblyLoadContext("game", isCollectible: true);
return (int)context.LoadFromStream(File.OpenRead(path)).EntryPoint.Invoke(null, null);
