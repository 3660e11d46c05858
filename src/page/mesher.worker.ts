import { serveMeshTasks } from "../scene/terrain/meshers.ts";

serveMeshTasks();
