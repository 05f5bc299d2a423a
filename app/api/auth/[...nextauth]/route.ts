import { NextRequest } from "next/server";
import { handlers } from "@/app/_server/auth";
import { publicOrigin } from "@/lib/web/addresses";

/** Next addresses a request to the host that it listens on, but next-auth must send people back to the one they typed. */
function handle(request: NextRequest): Promise<Response> {
  const { pathname, search } = request.nextUrl;
  return handlers.GET(new NextRequest(publicOrigin(request.headers) + pathname + search, request));
}

export { handle as GET, handle as POST };
