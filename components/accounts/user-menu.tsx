import { CircleUser, KeyRound, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Popover } from "@/components/ui/popover";
import type { Member } from "@/lib/access";
import { paths } from "@/lib/paths";

export function UserMenu({ member, signOut }: { member: Member; signOut: () => Promise<void> }): ReactNode {
  const trigger = (
    <>
      <CircleUser className="shrink-0" />
      <span className="truncate">{member.name}</span>
    </>
  );
  return (
    <Popover trigger={trigger} variant="ghost" className="w-full justify-start px-2">
      <p className="px-2 py-1.5 text-xs text-muted">Signed in as {member.role === "admin" ? "an admin" : "a viewer"}</p>
      <Link href={paths.settings("account")} className="menu-item">
        <KeyRound />
        Your account
      </Link>
      <form action={signOut}>
        <button type="submit" className="menu-item w-full">
          <LogOut />
          Sign out
        </button>
      </form>
    </Popover>
  );
}
